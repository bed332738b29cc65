package org.pathwise.onos.inspect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.onosproject.net.AnnotationKeys;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Host;
import org.onosproject.net.HostId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.config.NetworkConfigService;
import org.onosproject.net.config.basics.BasicDeviceConfig;
import org.onosproject.net.config.basics.BasicHostConfig;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.host.HostService;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;

/** Reads names, places and addresses from ONOS. */
final class DirectoryReader {
    private final NetworkConfigService config;
    private final DeviceService devices;
    private final HostService hosts;

    DirectoryReader(NetworkConfigService config, DeviceService devices, HostService hosts) {
        this.config = config;
        this.devices = devices;
        this.hosts = hosts;
    }

    Directory read(Fabric fabric, Endpoints endpoints) {
        return new Directory(
                fabric,
                IntStream.range(0, fabric.network().nodeCount())
                        .mapToObj(node -> describe(fabric.device(node)))
                        .collect(Collectors.toList()),
                endpoints.all().stream()
                        .filter(host -> fabric.node(host.port().deviceId()) != Fabric.NO_NODE)
                        .sorted(Comparator.comparingLong(host -> host.mac().toLong()))
                        .map(this::describe)
                        .collect(Collectors.toList()));
    }

    private Directory.Switch describe(DeviceId device) {
        BasicDeviceConfig basic = config.getConfig(device, BasicDeviceConfig.class);
        boolean named = basic != null && basic.node().hasNonNull(BasicDeviceConfig.NAME);
        String name = named ? basic.name() : bridgeName(device);
        if (basic != null && basic.node().has(AnnotationKeys.GRID_X)) {
            // ONOS's grid is a screen's: y grows downward.
            return new Directory.Switch(name, basic.gridX(), -basic.gridY());
        }
        if (basic != null && basic.node().has(AnnotationKeys.LONGITUDE)) {
            return new Directory.Switch(name, basic.longitude(), basic.latitude());
        }
        return new Directory.Switch(name, Double.NaN, Double.NaN);
    }

    /** Open vSwitch names its local port after the bridge, which is Mininet's name for the switch. */
    private String bridgeName(DeviceId device) {
        return Optional.ofNullable(devices.getPort(device, PortNumber.LOCAL))
                .map(port -> port.annotations().value(AnnotationKeys.PORT_NAME))
                .orElse(device.toString());
    }

    private Directory.Host describe(Endpoint endpoint) {
        List<String> ips = hosts.getHostsByMac(endpoint.mac()).stream()
                .map(Host::ipAddresses)
                .flatMap(addresses -> addresses.stream().sorted())
                .map(Object::toString)
                .collect(Collectors.toList());
        BasicHostConfig basic = config.getConfig(HostId.hostId(endpoint.mac()), BasicHostConfig.class);
        String address = ips.isEmpty() ? endpoint.mac().toString() : ips.get(0);
        String name = basic == null
                ? address
                : basic.node().path(BasicHostConfig.NAME).asText(address);
        return new Directory.Host(endpoint, name, ips);
    }
}
