package org.pathwise.onos.rest;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.servlet.Filter;
import javax.servlet.FilterChain;
import javax.servlet.FilterConfig;
import javax.servlet.ServletException;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.ws.rs.core.MediaType;

/**
 * Lets only administrators change anything, and only from our own page or from outside a browser. A browser sends its
 * stored login along with any site's request, but always says which site that is.
 */
public final class Guard implements Filter {
    private static final Set<String> READING = Set.of("GET", "HEAD");
    private static final String CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; "
            + "img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    /** Why a request may not go ahead. {@code headers} gives null for one that is absent. */
    static Optional<String> refusal(String method, boolean administrator, UnaryOperator<String> headers) {
        if (READING.contains(method)) {
            return Optional.empty();
        }
        if (!administrator) {
            return Optional.of("only an administrator may change anything");
        }
        // Browsers send Sec-Fetch-Site only to HTTPS and loopback. Where they do, it holds behind a proxy too.
        String site = headers.apply("Sec-Fetch-Site");
        String origin = headers.apply("Origin");
        boolean ours = site == null
                ? origin == null || origin.replaceFirst("^https?://", "").equalsIgnoreCase(headers.apply("Host"))
                : site.equals("same-origin");
        return ours ? Optional.empty() : Optional.of("another site's page may not change anything");
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        response.setHeader("Content-Security-Policy", CONTENT_POLICY);
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Cache-Control", "private, no-cache");
        Optional<String> refusal = refusal(request.getMethod(), request.isUserInRole("admin"), request::getHeader);
        if (refusal.isPresent()) {
            response.setStatus(HttpServletResponse.SC_FORBIDDEN);
            response.setContentType(MediaType.APPLICATION_JSON);
            response.getWriter().write(Errors.body(refusal.get()));
        } else {
            chain.doFilter(request, response);
        }
    }

    @Override
    public void init(FilterConfig config) {}

    @Override
    public void destroy() {}
}
