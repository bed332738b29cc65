package org.pathwise.cli.controller;

/** A user of ONOS's REST interface. */
public record Login(String user, String password) {
    /** The form that HTTP's Basic authentication encodes. */
    public String joined() {
        return user + ":" + password;
    }

    @Override
    public String toString() {
        return user;
    }
}
