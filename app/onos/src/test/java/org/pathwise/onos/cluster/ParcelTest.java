package org.pathwise.onos.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.onosproject.openflow.controller.Dpid;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.types.OFPort;

class ParcelTest {
    @ParameterizedTest
    @EnumSource(names = {"OF_13", "OF_14", "OF_15"})
    void messagesArriveWholeAndInOrder(OFVersion version) {
        OFFactory factory = OFFactories.getFactory(version);
        Parcel sent = new Parcel(
                new Dpid(-2),
                List.of(
                        factory.buildPortStatsRequest().setPortNo(OFPort.ANY).build(),
                        factory.buildEchoRequest().setData(new byte[] {1, 2}).build()));
        Parcel arrived = Parcel.decode(sent.encode());
        assertThat(arrived.dpid).isEqualTo(sent.dpid);
        assertThat(arrived.messages).isEqualTo(sent.messages);
    }
}
