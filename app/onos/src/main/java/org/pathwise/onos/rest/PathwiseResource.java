package org.pathwise.onos.rest;

import java.io.InputStream;
import java.util.Map;
import javax.ws.rs.Consumes;
import javax.ws.rs.GET;
import javax.ws.rs.POST;
import javax.ws.rs.PUT;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.Produces;
import javax.ws.rs.core.Context;
import javax.ws.rs.core.MediaType;
import javax.ws.rs.core.UriInfo;
import org.pathwise.onos.inspect.Question;

/** Each {@link Question} over HTTP. */
@Path("")
@Produces(MediaType.APPLICATION_JSON)
// Jersey reads a lone wildcard as "XML" for a method without a body, and refuses a request of another type.
@Consumes({MediaType.APPLICATION_JSON, MediaType.WILDCARD})
public final class PathwiseResource {
    @GET
    @Path("status")
    public String status() {
        return Question.STATUS.ask().toString();
    }

    @GET
    @Path("topology")
    public String topology() {
        return Question.TOPOLOGY.ask().toString();
    }

    @GET
    @Path("layout")
    public String layout() {
        return Question.LAYOUT.ask().toString();
    }

    @GET
    @Path("links")
    public String links() {
        return Question.LINKS.ask().toString();
    }

    @POST
    @Path("links/{link}/cut")
    public String cut(@PathParam("link") String link) {
        return Question.CUT.ask(Map.of("link", link)).toString();
    }

    @POST
    @Path("links/{link}/restore")
    public String restore(@PathParam("link") String link) {
        return Question.RESTORE.ask(Map.of("link", link)).toString();
    }

    @GET
    @Path("routes")
    public String routes(@Context UriInfo address) {
        return Question.ROUTES.ask(Requests.query(address)).toString();
    }

    @GET
    @Path("values")
    public String values(@Context UriInfo address) {
        return Question.VALUES.ask(Requests.query(address)).toString();
    }

    @GET
    @Path("path")
    public String path(@Context UriInfo address) {
        return Question.PATH.ask(Requests.query(address)).toString();
    }

    @GET
    @Path("settings")
    public String settings() {
        return Question.SETTINGS.ask().toString();
    }

    @PUT
    @Path("settings")
    public String change(InputStream body) {
        return Question.CHANGE.ask(Requests.fields(body)).toString();
    }

    @GET
    @Path("parameters")
    public String parameters() {
        return Question.PARAMETERS.ask().toString();
    }

    @POST
    @Path("reset")
    public String reset() {
        return Question.RESET.ask().toString();
    }

    @GET
    @Path("state")
    public String state(@Context UriInfo address) {
        return Question.STATE.ask(Requests.query(address)).toString();
    }

    @GET
    @Path("history")
    public String history(@Context UriInfo address) {
        return Question.HISTORY.ask(Requests.query(address)).toString();
    }

    @PUT
    @Path("load")
    public String requestLoad(InputStream body) {
        return Question.REQUEST_LOAD.ask(Requests.fields(body)).toString();
    }

    @POST
    @Path("load/report")
    public String reportLoad(InputStream body) {
        return Question.REPORT_LOAD.ask(Requests.fields(body)).toString();
    }

    @GET
    @Path("metrics")
    @Produces(Prometheus.MEDIA_TYPE)
    public String metrics() {
        return Prometheus.text(Question.STATUS.ask(), Question.LINKS.ask());
    }

    @GET
    @Path("openapi.json")
    public InputStream description() {
        return PathwiseResource.class.getResourceAsStream("openapi.json");
    }
}
