package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.IntStream;
import org.pathwise.routing.layout.Layout;

/** Where a map draws the switches. */
final class LayoutView {
    private LayoutView() {}

    static ObjectNode of(Directory directory) {
        JsonNode switches = directory.json().get("switches");
        Layout layout = Layout.of(directory.fabric().network(), given(switches, "x"), given(switches, "y"));
        ObjectNode answer = Json.object().put("spacing", layout.spacing());
        ArrayNode xs = answer.putArray("x");
        ArrayNode ys = answer.putArray("y");
        for (int node = 0; node < switches.size(); node++) {
            xs.add((float) layout.x(node));
            ys.add((float) layout.y(node));
        }
        return answer;
    }

    private static double[] given(JsonNode switches, String axis) {
        return IntStream.range(0, switches.size())
                .mapToDouble(node -> switches.get(node).get(axis).asDouble(Double.NaN))
                .toArray();
    }
}
