package org.pathwise.onos.rest;

import static org.pathwise.onos.rest.Requests.required;
import static org.pathwise.onos.rest.Requests.wholeNumber;

import java.io.InputStream;
import javax.ws.rs.DefaultValue;
import javax.ws.rs.GET;
import javax.ws.rs.POST;
import javax.ws.rs.PUT;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.Produces;
import javax.ws.rs.QueryParam;
import javax.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Inspection;
import org.pathwise.onos.inspect.Inspector;

/** The {@link Inspector} over HTTP. */
@Path("")
@Produces(MediaType.APPLICATION_JSON)
public final class PathwiseResource {
    private static final String DONE = "{}";

    @GET
    @Path("status")
    public String status() {
        return Inspection.inspector().status().toString();
    }

    @GET
    @Path("topology")
    public String topology() {
        return Inspection.inspector().topology().toString();
    }

    @GET
    @Path("links")
    public String links() {
        return Inspection.inspector().links().toString();
    }

    @POST
    @Path("links/{link}/cut")
    public String cut(@PathParam("link") int link) {
        Inspection.inspector().setCut(link, true);
        return DONE;
    }

    @POST
    @Path("links/{link}/restore")
    public String restore(@PathParam("link") int link) {
        Inspection.inspector().setCut(link, false);
        return DONE;
    }

    @GET
    @Path("routes")
    public String routes(
            @QueryParam("destination") @Nullable String destination, @QueryParam("switch") @Nullable String at) {
        return Inspection.inspector().routes(destination, at).toString();
    }

    @GET
    @Path("values")
    public String values(
            @QueryParam("destination") @Nullable String destination, @QueryParam("switch") @Nullable String at) {
        return Inspection.inspector().values(required("destination", destination), at).toString();
    }

    @GET
    @Path("path")
    public String path(@QueryParam("from") @Nullable String from, @QueryParam("to") @Nullable String to) {
        return Inspection.inspector().path(required("from", from), required("to", to)).toString();
    }

    @GET
    @Path("settings")
    public String settings() {
        return Inspection.inspector().settings().toString();
    }

    @PUT
    @Path("settings")
    public String change(InputStream body) {
        return Inspection.inspector().change(Requests.fields(body)).toString();
    }

    @GET
    @Path("parameters")
    public String parameters() {
        return Inspection.inspector().parameters().toString();
    }

    @POST
    @Path("reset")
    public String reset() {
        Inspection.inspector().reset();
        return DONE;
    }

    @GET
    @Path("state")
    public String state(
            @QueryParam("topology") @DefaultValue("") String tag,
            @QueryParam("since") @DefaultValue("0") String since) {
        return Inspection.inspector().state(tag, wholeNumber("since", since)).toString();
    }

    @GET
    @Path("history")
    public String history(@QueryParam("since") @DefaultValue("0") String since) {
        return Inspection.inspector().history(wholeNumber("since", since)).toString();
    }

    @PUT
    @Path("load")
    public String requestLoad(InputStream body) {
        return Inspection.inspector().load().request(load(body)).toString();
    }

    @POST
    @Path("load/report")
    public String reportLoad(InputStream body) {
        return Inspection.inspector().load().report(load(body)).toString();
    }

    @GET
    @Path("metrics")
    @Produces(Prometheus.MEDIA_TYPE)
    public String metrics() {
        Inspector inspector = Inspection.inspector();
        return Prometheus.text(inspector.status(), inspector.links());
    }

    @GET
    @Path("openapi.json")
    public InputStream description() {
        return PathwiseResource.class.getResourceAsStream("openapi.json");
    }

    private static String load(InputStream body) {
        return required("load", Requests.fields(body).get("load"));
    }
}
