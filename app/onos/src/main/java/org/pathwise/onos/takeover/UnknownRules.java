package org.pathwise.onos.takeover;

import java.util.List;
import org.onosproject.net.DeviceId;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;

/** The rules that a switch holds and ONOS's store does not. */
public interface UnknownRules {
    /** Those among a switch's rules that are unknown now, and that the operator does not want kept. */
    List<OFFlowStatsEntry> among(DeviceId device, List<OFFlowStatsEntry> rules);

    /** Whether an earlier run of this app installed a rule. */
    boolean isOurs(OFFlowStatsEntry rule);

    void delete(DeviceId device, List<OFFlowStatsEntry> rules);
}
