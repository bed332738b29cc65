package org.pathwise.controller.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.onosproject.store.service.Serializer;

class PersistenceTest {
    private static final Serializer TEXT = new Serializer() {
        @Override
        public <T> byte[] encode(T text) {
            return ((String) text).getBytes(UTF_8);
        }

        @Override
        @SuppressWarnings("unchecked")
        public <T> T decode(byte[] bytes) {
            return (T) new String(bytes, UTF_8);
        }

        @Override
        public <T> T copy(T text) {
            return text;
        }
    };

    @TempDir
    Path folder;

    @Test
    void aMapOutlivesARestart() {
        Map<String, String> map = map("a/b");
        map.putAll(Map.of("kept", "1", "changed", "2", "removed", "3"));
        map.put("changed", "4");
        map.remove("removed");

        assertThat(map("a/b")).isEqualTo(Map.of("kept", "1", "changed", "4"));
        assertThat(map("a")).isEmpty();
    }

    @Test
    void aSetOutlivesARestart() {
        set().addAll(Set.of("kept", "removed"));
        set().remove("removed");
        assertThat(set()).containsExactly("kept");
    }

    private Map<String, String> map(String name) {
        return new Persistence(folder)
                .<String, String>persistentMapBuilder()
                .withName(name)
                .withSerializer(TEXT)
                .build();
    }

    private Set<String> set() {
        return new Persistence(folder)
                .<String>persistentSetBuilder()
                .withName("s")
                .withSerializer(TEXT)
                .build();
    }
}
