package org.pathwise.cli.controller;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.pathwise.cli.input.BadInputException;

/** Reads the address of an ONOS as people give it: a bare host, as for onos-app, or any page copied from a browser. */
public final class OnosUrl {
    static final int USUAL_PORT = 8181;
    static final int HIGHEST_PORT = 65535;

    private OnosUrl() {}

    /** The scheme, host and port, and whatever path a proxy puts before {@code /onos}, with no final slash. */
    public static URI parse(String typed) {
        String text = typed.strip();
        if (text.contains("@")) {
            throw new BadInputException(
                    "keep the login out of the URL, where other users can read it: use --credentials FILE");
        }
        boolean bare = !text.contains("://");
        try {
            URI url = new URI(bare ? "http://" + text : text).parseServerAuthority();
            String scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
            if (url.getHost() == null || url.getPort() > HIGHEST_PORT || !scheme.matches("https?")) {
                throw new URISyntaxException(text, "not HTTP");
            }
            int port = bare && url.getPort() < 0 ? USUAL_PORT : url.getPort();
            String prefix = url.getPath().replaceFirst("(/onos(/.*)?|/+)$", "");
            return new URI(scheme, null, url.getHost(), port, prefix, null, null);
        } catch (URISyntaxException e) {
            throw new BadInputException("'" + text + "' is not the URL of an ONOS, such as http://127.0.0.1:8181");
        }
    }
}
