package org.pathwise.onos.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.onosproject.cluster.ClusterServiceAdapter;
import org.onosproject.cluster.ControllerNode;
import org.onosproject.cluster.DefaultControllerNode;
import org.onosproject.cluster.Leader;
import org.onosproject.cluster.Leadership;
import org.onosproject.cluster.LeadershipEvent;
import org.onosproject.cluster.LeadershipServiceAdapter;
import org.onosproject.cluster.NodeId;
import org.pathwise.onos.Pathwise;

class ElectionTest {
    private final List<NodeId> members = new ArrayList<>();
    private final List<NodeId> candidates = new ArrayList<>();

    @Test
    void exactlyOneNodeDecidesAndAnotherFollowsIt() {
        List<Election> nodes = List.of(join("a"), join("b"), join("c"));
        assertThat(nodes).extracting(Election::isDeciding).containsExactly(true, false, false);
        candidates.remove(0);
        nodes.forEach(Election::stand);
        assertThat(nodes).extracting(Election::isDeciding).containsExactly(false, true, false);
        assertThat(candidates).as("the dropped node stands again").hasSize(3);
    }

    @Test
    void aLeaderThatLosesTheOthersStopsDecidingUntilItIsBack() {
        Election first = join("a");
        join("b");
        first.follow(new LeadershipEvent(LeadershipEvent.Type.SERVICE_DISRUPTED, leadership()));
        first.stand();
        assertThat(first.isDeciding()).isFalse();
        assertThatThrownBy(() -> first.ask("topic", "")).isInstanceOf(NoAnswerException.class);
        first.follow(new LeadershipEvent(LeadershipEvent.Type.SERVICE_RESTORED, leadership()));
        assertThat(first.isDeciding()).isTrue();
    }

    @Test
    void aLoneNodeDecidesThroughAStall() {
        Election only = join("a");
        only.follow(new LeadershipEvent(LeadershipEvent.Type.SERVICE_DISRUPTED, leadership()));
        assertThat(only.isDeciding()).isTrue();
    }

    @Test
    void answersAndFailuresKeepTheirKindBetweenNodes() {
        Questions there = new Questions();
        there.add("echo", text -> text);
        there.add("number", text -> "" + Integer.parseInt(text));
        there.add("host", text -> {
            throw new NoSuchElementException("no " + text);
        });
        assertThat(Questions.askThere("echo", "!a\nb", there::serve)).isEqualTo("!a\nb");
        assertThatThrownBy(() -> Questions.askThere("number", "x", there::serve))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Questions.askThere("host", "h9", there::serve))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessage("no h9");
        assertThatThrownBy(() -> Questions.askThere("other", "", there::serve)).isInstanceOf(NoAnswerException.class);
    }

    private Leadership leadership() {
        Leader leader = candidates.isEmpty() ? null : new Leader(candidates.get(0), 1, 0);
        return new Leadership(Pathwise.APPLICATION, leader, candidates);
    }

    private Election join(String name) {
        NodeId id = new NodeId(name);
        members.add(id);
        Election node = new Election();
        node.local = id;
        node.nodes = new ClusterServiceAdapter() {
            @Override
            public Set<ControllerNode> getNodes() {
                return members.stream()
                        .map(member -> new DefaultControllerNode(member, member.id()))
                        .collect(Collectors.toSet());
            }
        };
        node.leadership = new LeadershipServiceAdapter() {
            @Override
            public Leadership getLeadership(String topic) {
                return leadership();
            }

            @Override
            public Leadership runForLeadership(String topic) {
                candidates.add(id);
                return leadership();
            }
        };
        node.stand();
        return node;
    }
}
