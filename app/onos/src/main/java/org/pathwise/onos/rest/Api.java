package org.pathwise.onos.rest;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Set;
import javax.ws.rs.core.Application;

/** The REST API, which {@code openapi.json} describes. */
public final class Api extends Application {
    static final List<Class<?>> RESOURCES = List.of(PathwiseResource.class, GroupsResource.class);

    @Override
    public Set<Class<?>> getClasses() {
        return ImmutableSet.<Class<?>>builder()
                .addAll(RESOURCES)
                .add(Errors.class)
                .build();
    }
}
