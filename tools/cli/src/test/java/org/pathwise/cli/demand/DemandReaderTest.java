package org.pathwise.cli.demand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.SharedData;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.topology.SndlibSamples;
import org.pathwise.cli.topology.Topologies;

class DemandReaderTest {
    @TempDir
    Path folder;

    private DemandSeries read(String topology, String demands) {
        return new DemandReader(Topologies.load(topology), 8000)
                .read(Tree.scalar("demands", demands, Location.of("--demands")), folder, 20);
    }

    private List<Demand> flows(String topology, String demands) {
        return read(topology, demands).steps().get(0).demands().flows();
    }

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void uniformTrafficJoinsEveryPairAndAddsUpToOneLink() {
        assertThat(flows("grid6x6", "uniform"))
                .hasSize(1260)
                .allSatisfy(flow -> assertThat(flow.bitsPerSecond()).isCloseTo(1e6 / 1260, within(1e-6)));
    }

    @Test
    void gravityIsProportionalToTheCapacityAtBothEnds() {
        assertThat(flows("line:3", "gravity")).startsWith(Demand.udp(0, 1, 2e5), Demand.udp(0, 2, 1e5));
    }

    @Test
    void aHotspotDrawsItsShare() {
        assertThat(flows("ring:5", "hotspot:h3,share=100%"))
                .hasSize(4)
                .extracting(Demand::destination)
                .containsOnly(3);
        assertThat(flows("line:3", "hotspot")).startsWith(Demand.udp(0, 1, 3e5), Demand.udp(0, 2, 1e5));
    }

    @Test
    void inAPermutationEachHostSendsAndReceivesOnce() {
        List<Demand> flows = flows("fat-tree:4", "permutation:7");

        assertThat(flows)
                .hasSize(16)
                .isEqualTo(flows("fat-tree:4", "permutation:seed=7"))
                .isNotEqualTo(flows("fat-tree:4", "permutation"));
        assertThat(flows).extracting(Demand::source).doesNotHaveDuplicates();
        assertThat(flows).extracting(Demand::destination).doesNotHaveDuplicates();
    }

    @Test
    void patternsStayWithinEachPartOfADisconnectedNetwork() throws IOException {
        String split = write("split.csv", "a,b\nc,d");

        for (String pattern : List.of("uniform", "gravity", "hotspot", "permutation")) {
            assertThat(flows(split, pattern))
                    .extracting(Demand::source, Demand::destination)
                    .containsExactly(tuple(0, 1), tuple(1, 0), tuple(2, 3), tuple(3, 2));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from,to,rate\nh0,h1,1.5 Mbit/s\nh2,h0,250 kbit/s\n",
                "Busy hour\r\n\r\nSRC;DST;Demand (kbps)\r\n0;1;1500\r\nH2;s0;250\r\n1;1;99\r\n",
                "0,1,1.5\n2,0,0.25\n",
                ",h0,h1,h2\nh0,0,1.5,0\nh1,0,0,0\nh2,0.25,,-\n",
                "Traffic;Monday\nkbit/s;2;1;0\n0;;1500;\n2;;;250,0\n",
                "0 1.5 0\n0 0 0\n0.25 0 0\n"
            })
    void listsAndMatricesGiveTheSameDemands(String text) throws IOException {
        assertThat(flows("ring:3", write("demands.csv", text)))
                .containsExactly(Demand.udp(0, 1, 1.5e6), Demand.udp(2, 0, 2.5e5));
    }

    @Test
    void refusesThreeRowsThatCouldBeFlowsOrAMatrix() throws IOException {
        String file = write("d.csv", "0,1,1.5\n2,0,0.25\n1,2,0");

        assertThatThrownBy(() -> read("ring:3", file)).hasMessageContaining("could be three flows or a matrix");
    }

    @Test
    void readsBothFormsOfSndlib() throws IOException {
        for (String file : List.of(write("a.txt", SndlibSamples.NATIVE), write("a.xml", SndlibSamples.XML))) {
            assertThat(flows(file, file)).containsExactly(Demand.udp(0, 2, 12.5e6));
        }
    }

    @Test
    void readsRepetitaInKilobits() {
        String demands = SharedData.file("repetita/Abilene.0000.demands")
                .toAbsolutePath()
                .toString();

        assertThat(flows(SharedData.file("repetita/Abilene.graph").toString(), demands))
                .hasSize(110)
                .startsWith(Demand.udp(0, 1, 300_632e3));
    }

    @Test
    void aTimeColumnMakesASequence() throws IOException {
        assertThat(read("ring:3", write("d.csv", "time,from,to,rate,tcp\n5,0,2,,4\n0,0,1,10pps,\n"))
                        .steps())
                .containsExactly(
                        new DemandSeries.Step(0, new Demands(List.of(Demand.udp(0, 1, 80_000)))),
                        new DemandSeries.Step(5, new Demands(List.of(new Demand(0, 2, 0, 4)))));
    }

    @Test
    void aFolderIsASequenceInTheOrderOfItsNumbers() throws IOException {
        write("day/hour10.csv", "0,1,10");
        write("day/hour2.csv", "0,1,2");

        assertThat(read("ring:3", "day").steps())
                .extracting(
                        DemandSeries.Step::startSeconds, step -> step.demands().totalBitsPerSecond())
                .containsExactly(tuple(0.0, 2e6), tuple(10.0, 10e6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from,to,rate\nh0,h9,1",
                "h0,h1,1\nh9,h1,1",
                "\nh0,h9,1\nh0,h1,1",
                "\nh9,h0,1\nh0,h1,1",
                "\n,h9,h1\nh0,1,1"
            })
    void namesTheLineOfAnUnknownHost(String text) throws IOException {
        String file = write("d.csv", text);

        assertThatThrownBy(() -> read("ring:3", file))
                .hasMessageContainingAll("d.csv:2: ", "'h9' is not a host or node");
    }

    @Test
    void theUsersOwnNamesComeBeforeThoseThatAreMadeUp() throws IOException {
        String capitals = write("capitals.csv", "from,to\nS1,S2\nS2,S3\nS3,S5\nS5,S6");
        String mininet = write("mininet.csv", "from,to\nh1,s1\ns1,s2\ns2,h2");

        assertThat(flows(capitals, write("a.csv", "from,to,rate\ns1,s3,1"))).containsExactly(Demand.udp(0, 2, 1e6));
        assertThat(flows(mininet, write("b.csv", "from,to,rate\nh1,H2,1"))).containsExactly(Demand.udp(0, 3, 1e6));
        assertThatThrownBy(() -> flows(capitals, write("c.csv", "from,to,rate\ns1,s4,1")))
                .hasMessageContaining("'s4' is not a host or node");
    }
}
