package org.pathwise.onos.rest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
    @ParameterizedTest
    @CsvSource({
        "GET,    false, ,            ,                           true",
        "PUT,    false, ,            ,                           false",
        "PUT,    true,  ,            ,                           true",
        "POST,   true,  same-origin, https://proxy.example,      true",
        "POST,   true,  ,            http://onos.example:8181,   true",
        "POST,   true,  cross-site,  http://other.example,       false",
        "POST,   true,  same-site,   http://onos.example:3000,   false",
        "POST,   true,  ,            http://onos.example:3000,   false",
        "DELETE, true,  ,            null,                       false"
    })
    void onlyAnAdministratorChangesAnythingAndNeverFromAnotherSite(
            String method, boolean administrator, String site, String origin, boolean allowed) {
        Map<String, String> headers = new HashMap<>(Map.of("Host", "onos.example:8181"));
        headers.put("Sec-Fetch-Site", site);
        headers.put("Origin", origin);
        assertThat(Guard.refusal(method, administrator, headers::get).isEmpty()).isEqualTo(allowed);
    }
}
