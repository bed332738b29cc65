package org.pathwise.routing.network;

/** What one host has sent toward one switch, counted where it enters the network. */
public final class FlowCounter {
    private final int source;
    private final int ingress;
    private final int destination;
    private final long bytes;
    private final long packets;
    private final boolean mostlyTcp;

    /**
     * @param source the host's number, which stays the same for as long as the host is known
     * @param ingress the switch of that host
     * @param bytes frame bytes since counting began; a smaller value than before means that it began again
     * @param mostlyTcp whether a switch's hash can spread this traffic, which it does for TCP ports but not for UDP's
     */
    public FlowCounter(int source, int ingress, int destination, long bytes, long packets, boolean mostlyTcp) {
        this.source = source;
        this.ingress = ingress;
        this.destination = destination;
        this.bytes = bytes;
        this.packets = packets;
        this.mostlyTcp = mostlyTcp;
    }

    public int source() {
        return source;
    }

    public int ingress() {
        return ingress;
    }

    public int destination() {
        return destination;
    }

    public long bytes() {
        return bytes;
    }

    public long packets() {
        return packets;
    }

    public boolean mostlyTcp() {
        return mostlyTcp;
    }
}
