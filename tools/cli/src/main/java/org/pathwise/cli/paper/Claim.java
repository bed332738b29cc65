package org.pathwise.cli.paper;

/**
 * Something that the paper says, and what the runs say to it.
 *
 * @param where the paper's figure or section
 * @param evidence the measured figures that decide it
 */
record Claim(String where, String statement, boolean reproduced, String evidence) {
    String verdict() {
        return reproduced ? "reproduced" : "not reproduced";
    }
}
