package org.pathwise.controller.codec;

import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.openflow.controller.Dpid;
import org.projectfloodlight.openflow.types.IPAddress;
import org.projectfloodlight.openflow.types.IPv4Address;
import org.projectfloodlight.openflow.types.IPv6Address;
import org.projectfloodlight.openflow.types.OFPort;

/** Converts identifiers and addresses between ONOS's types and OpenFlow's. */
public final class Values {
    private Values() {}

    public static DeviceId device(Dpid dpid) {
        return DeviceId.deviceId(Dpid.uri(dpid));
    }

    public static Dpid dpid(DeviceId device) {
        return Dpid.dpid(device.uri());
    }

    /** ONOS numbers the reserved ports, such as CONTROLLER, as OpenFlow's numbers with the sign extended. */
    public static PortNumber port(OFPort port) {
        int number = port.getPortNumber();
        boolean reserved = Integer.compareUnsigned(number, OFPort.MAX.getPortNumber()) > 0;
        return PortNumber.portNumber(reserved ? number : Integer.toUnsignedLong(number));
    }

    public static OFPort port(PortNumber port) {
        return OFPort.of((int) port.toLong());
    }

    static MacAddress mac(org.projectfloodlight.openflow.types.MacAddress mac) {
        return MacAddress.valueOf(mac.getLong());
    }

    static org.projectfloodlight.openflow.types.MacAddress mac(MacAddress mac) {
        return org.projectfloodlight.openflow.types.MacAddress.of(mac.toLong());
    }

    static IPv4Address ipv4(IpAddress address) {
        return IPv4Address.of(address.toOctets());
    }

    static IPv6Address ipv6(IpAddress address) {
        return IPv6Address.of(address.toOctets());
    }

    static IpAddress ip(IPAddress<?> address) {
        boolean four = address instanceof IPv4Address;
        return IpAddress.valueOf(four ? IpAddress.Version.INET : IpAddress.Version.INET6, address.getBytes());
    }
}
