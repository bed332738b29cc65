package org.pathwise.cli.controller;

import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.pathwise.cli.input.BadInputException;

class PortsTest {
    private final Ports ports = new Ports();

    @Test
    void aTakenPortIsNamedWithItsOption() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            ports.openflow = taken.getLocalPort();
            assertThatIOException()
                    .isThrownBy(() -> ports.checkFree(1))
                    .withMessageContainingAll(":" + ports.openflow, "--openflow-port");
        }
    }

    @Test
    void anImpossiblePortOrAddressIsBadInput() {
        ports.openflow = 70000;
        assertThatThrownBy(() -> ports.checkFree(1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--openflow-port");
        ports.address = "127.0.0.256";
        assertThatThrownBy(() -> ports.checkFree(1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--listen");
    }
}
