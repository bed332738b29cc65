package org.pathwise.cli.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
    private static Value value(String text) {
        return new Value("rate", text, new Location("net.csv", 7), false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        10Mbit/s       | 1e7
        10 mbps        | 1e7
        10 MBPS        | 1e7
        10 Mb/s        | 1e7
        10M            | 1e7
        10 Mbits/sec   | 1e7
        1.25 MB/s      | 1e7
        2,5 Gbit/s     | 2.5e9
        0,750 kbit     | 750
        1e6 bps        | 1e6
        1,000,000 b/s  | 1e6
        1 000 kbps     | 1e6
        1.234,5 kbit/s | 1234500
        """)
    void readsRatesAsPeopleWriteThem(String text, double bitsPerSecond) {
        assertThat(Units.bitsPerSecond(value(text))).isEqualTo(bitsPerSecond);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        5ms     | 0.005
        5 MS    | 0.005
        250 µs  | 0.00025
        1,5 s   | 1.5
        2 min   | 120
        0       | 0
        """)
    void readsTimesAsPeopleWriteThem(String text, double seconds) {
        assertThat(Units.seconds(value(text))).isEqualTo(seconds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        10           | needs a unit of rate
        10 ms        | needs a unit of rate
        10 MB        | could be bits or bytes
        1,250 Mbit/s | is ambiguous: write 1250 or 1.2500
        -1 Mbit/s    | must not be negative
        NaN          | is not a number
        1e999 bps    | is too large
        1.2.3 Mbps   | is not a number
        """)
    void refusesARateThatItWouldHaveToGuess(String text, String cause) {
        assertThatThrownBy(() -> Units.bitsPerSecond(value(text)))
                .hasMessageStartingWith("net.csv:7: rate '" + text + "' " + cause);
    }

    @Test
    void aDecimalCommaElsewhereInTheFileSettlesAnAmbiguousOne() {
        Row row = Csv.read(TextFile.of("a.csv", "1,250;1.250\n2,5;3")).get(0);

        assertThat(row.get(0, "rate").number()).isEqualTo(1.25);
        assertThatThrownBy(() -> row.get(1, "rate").number()).hasMessageContaining("ambiguous");
    }
}
