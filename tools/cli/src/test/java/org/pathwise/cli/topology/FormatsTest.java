package org.pathwise.cli.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.input.SharedData;
import org.pathwise.cli.input.TextFile;

class FormatsTest {
    private static final String CLEAN_CSV = "from,to,rate,delay\nOslo,Köln,2.5 Mbit/s,5ms\nKöln,Rome,1 Mbit/s,0.5ms\n";

    private static Topology read(String name, String text) {
        return Topologies.read(TextFile.of(name, text));
    }

    @ParameterizedTest
    @CsvSource({
        "topology-zoo/Abilene.graphml, 11, 14, 1",
        "topology-zoo/Abilene.gml, 11, 14, 1",
        "topology-zoo/Ai3.graphml, 10, 9, 1",
        "topology-zoo/Airtel.graphml, 16, 37, 1",
        "topology-zoo/Airtel.gml, 16, 37, 1",
        "topology-zoo/AttMpls.graphml, 25, 57, 1",
        "topology-zoo/Geant2012.graphml, 40, 61, 1",
        "topology-zoo/DeutscheTelekom.graphml, 39, 62, 4",
        "topology-zoo/Cogentco.graphml, 197, 245, 1",
        "topology-zoo/Kdl.graphml, 754, 899, 1",
        "boyan-littman/6x6.net, 36, 50, 1",
        "boyan-littman/lata.net, 116, 168, 1",
        "repetita/Abilene.graph, 11, 14, 1",
        "repetita/Geant2012.graph, 40, 61, 1",
        "repetita/synth50_opt_hard.graph, 50, 138, 1"
    })
    void publicNetworksHaveTheirPublishedCountsAndSurviveConversion(String file, int nodes, int links, int parts) {
        Topology topology = Topologies.load(SharedData.file(file).toString());
        String yaml = TopologyWriter.toYaml(topology);
        Topology converted = read("converted.yaml", yaml);

        assertThat(List.of(topology.nodes().size(), topology.cableCount(), topology.componentCount()))
                .containsExactly(nodes, links, parts);
        assertThat(topology.nodes()).extracting(Node::name).doesNotHaveDuplicates();
        assertThat(converted.nodes()).isEqualTo(topology.nodes());
        assertThat(yaml).endsWith(TopologyWriter.toYaml(converted));
    }

    @Test
    void theShippedGridIsBoyanAndLittmans() {
        Topology published =
                Topologies.load(SharedData.file("boyan-littman/6x6.net").toString());

        assertThat(Topologies.load("grid6x6").links()).containsExactlyInAnyOrderElementsOf(published.links());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFfrom,to,rate,delay\r\nOslo,Köln,2.5 Mbit/s,5ms\r\nKöln,Rome,1 Mbit/s,0.5ms\r\n",
                "Our network, 2024;;;\n\nSOURCE;TARGET;Bandwidth (kbit/s);Latency [ms]\n;;;\nOslo;Köln;2500;5\nKÖLN;Rome;1000;0,5",
                "from,to,rate（kbit/s）,delay\nOslo,Köln,2500,5\nKöln,Rome,1000,0.5\n",
                "from,to,rate,delay,queue\n,,[kbit/s],us,-\nOslo,Köln,2500,5000\nKöln,Rome,1000,500\n",
                "sep=;\nsrc;dst;bw;delay\nOslo;Köln;2,5;5\nKöln;Rome;1;0,5\n",
                "delay_us\tnote\tsrc\tdst\tcapacityMbps\n5000\ta, b\tOslo\tKöln\t2.5\n500\t\tKöln\tRome\t1\n",
                "Links\n\"Oslo\", \"Köln\", \"2,5\", 5\nKöln, Rome, 1, \"0,5\"\n",
                "# a comment, with a comma\nOslo Köln 2.5mbps 5ms\nKöln Rome 1M 500us\n",
                ",from,to,rate,delay\n,Oslo,Köln,2.5,5\n,from,to,rate,delay\n,Köln,Rome,1,0.5\n"
            })
    void anEdgeListGivesTheSameNetworkHoweverItWasSaved(String text) {
        Topology topology = read("net.csv", text);

        assertThat(topology.nodes()).extracting(Node::name).containsExactly("Oslo", "Köln", "Rome");
        assertThat(topology.links())
                .isEqualTo(read("net.csv", CLEAN_CSV).links())
                .startsWith(new Link(0, 1, 2.5e6, 0.005, 50, 0));
    }

    @Test
    void keepsParallelLinksAndDropsSelfLoopsAndSaysSo() {
        Topology topology = read("net.csv", "a,b\nb,a\nb,b\nc,d");

        assertThat(topology.cableCount()).isEqualTo(3);
        assertThat(topology.components()).containsExactly(0, 0, 1, 1);
        assertThat(topology.assumptions()).contains("Links from a node to itself are left out: 1.");
    }

    @Test
    void derivesDelayFromDistanceAndFillsGapsWithTheMedian() {
        Topology topology = read("net.gml", """
            Creator "someone"
            graph [
              node [ id 0 label "K&#246;ln &amp; Bonn" Longitude 0 Latitude 0 ]
              node [ id 1 label "Hub" Longitude 90 Latitude 0 ]
              node [ id 2 label "Hub" ]
              edge [ source 0 target 1 LinkSpeedRaw 2500000000.0 ]
              edge [ source 1 target 2 ]
            ]
            """);

        assertThat(topology.nodes()).extracting(Node::name).containsExactly("Köln & Bonn", "Hub (1)", "Hub (2)");
        assertThat(topology.links()).hasSize(4).allSatisfy(link -> {
            assertThat(link.delaySeconds()).isCloseTo(10_007.5 / 200_000, within(1e-6));
            assertThat(link.bitsPerSecond()).isEqualTo(2.5e9);
        });
        assertThat(topology.assumptions())
                .contains("No rate is given for 1 of 2 links: taken as 2.5 Gbit/s, the median of the others.");
    }

    @Test
    void pairsTheEdgesOfADirectedGraphAndUsesDeclaredDefaults() {
        Topology topology = read("net.graphml", """
            <graphml>
              <key id="k" for="edge" attr.name="Bandwidth"><default>4</default></key>
              <graph edgedefault="directed">
                <node id="a"/><node id="b"/>
                <edge source="a" target="b"><data key="k">2 Mbps</data></edge>
                <edge source="b" target="a"/>
              </graph>
            </graphml>
            """);

        assertThat(topology.links()).containsExactly(new Link(0, 1, 2e6, 0, 50, 0), new Link(1, 0, 4e6, 0, 50, 0));
    }

    @Test
    void sndlibsTwoFormsAgree() {
        Topology plain = read("net.txt", SndlibSamples.NATIVE);
        Topology xml = read("net.xml", SndlibSamples.XML);

        assertThat(plain).isEqualTo(xml);
        assertThat(plain.geographic()).isTrue();
        assertThat(plain.links()).extracting(Link::bitsPerSecond).containsExactly(40e6, 40e6, 622e6, 622e6);
    }

    @Test
    void ourFormatKeepsDirectionsHostsAndAwkwardNamesThroughConversion() {
        Topology topology = read("net.yaml", """
            defaults: {rate: 2 Mbit/s, queue: 10}
            nodes:
              - {id: NO, name: "a: [b], #c \\"d\\"", hosts: [web, db], processing: 1ms}
              - {id: "null", hosts: 0}
              - 007
            links:
              - {from: NO, to: "null", delay: 3ms, loss: 1%, reverse: {rate: 500 kbit/s}}
              - ["null", 007, 4 Mbit/s]
            """);
        Topology converted = read("net.yaml", TopologyWriter.toYaml(topology));

        assertThat(topology.hosts()).containsExactly(new Host("web", 0), new Host("db", 0), new Host("h2", 2));
        assertThat(topology.links())
                .startsWith(new Link(0, 1, 2e6, 0.003, 10, 0.01), new Link(1, 0, 5e5, 0.003, 10, 0.01));
        assertThat(converted.assuming(topology.assumptions())).isEqualTo(topology);
    }

    @Test
    void aNetworkCanBuildOnAnother() {
        Topology topology = read(
                "net.json",
                "{\n\t\"base\": \"ring:4\", \"links\": [[0, 2]], \"all\": {\"rate\": \"3Mbps\", \"processing\": \"2ms\"}}");

        assertThat(topology.links()).hasSize(10).extracting(Link::bitsPerSecond).containsOnly(3e6);
        assertThat(topology.nodes()).extracting(Node::processingSeconds).containsOnly(0.002);
    }

    @Test
    void onosConfigNumbersPortsAfterTheHostsAndKeepsFractionalRates() {
        var links = OnosConfig.of(read("net.csv", "a,b,0.5\na,b,2")).get("links");

        assertThat(links).hasSize(4);
        assertThat(links.get("of:0000000000000001/2-of:0000000000000002/2")
                        .at("/basic/bandwidth")
                        .asDouble())
                .isEqualTo(0.5);
        assertThat(links.get("of:0000000000000002/3-of:0000000000000001/3")
                        .at("/basic/bandwidth")
                        .asDouble())
                .isEqualTo(2);
    }

    @Test
    void lettersAboveNumberedNodesAreHeadings() {
        assertThat(read("net.csv", "u,v\n1,2\n2,3").nodes())
                .extracting(Node::id)
                .containsExactly("1", "2", "3");
    }

    @Test
    void anEdgeListOfBothDirectionsHasOneLinkForEachPair() {
        assertThat(read("net.csv", "a,b,10\nb,c,5\nb,a,2\nc,b,5").links())
                .extracting(Link::bitsPerSecond)
                .containsExactly(10e6, 2e6, 5e6, 5e6);
        assertThat(read("net.csv", "a,b\nb,a\nb,c").cableCount()).isEqualTo(3);
    }
}
