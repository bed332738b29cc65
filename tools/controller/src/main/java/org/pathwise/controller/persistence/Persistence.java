package org.pathwise.controller.persistence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.onosproject.persistence.PersistenceService;
import org.onosproject.persistence.PersistentMapBuilder;
import org.onosproject.persistence.PersistentSetBuilder;
import org.onosproject.store.service.Serializer;
import org.osgi.service.component.annotations.Component;

/** Local maps and sets that outlive a restart. ONOS's stores need the service to start, and use it only if told to. */
@Component(service = PersistenceService.class)
public final class Persistence implements PersistenceService {
    private final Path root;

    public Persistence() {
        this(Path.of(System.getProperty("karaf.data"), "db", "local"));
    }

    Persistence(Path root) {
        this.root = root;
    }

    @Override
    public <K, V> PersistentMapBuilder<K, V> persistentMapBuilder() {
        return new MapBuilder<>(root.resolve("maps"));
    }

    @Override
    public <E> PersistentSetBuilder<E> persistentSetBuilder() {
        return new SetBuilder<>(new MapBuilder<>(root.resolve("sets")));
    }

    private static final class MapBuilder<K, V> implements PersistentMapBuilder<K, V> {
        private final Path parent;
        private @Nullable String name;
        private @Nullable Serializer serializer;

        MapBuilder(Path parent) {
            this.parent = parent;
        }

        @Override
        public PersistentMapBuilder<K, V> withName(String name) {
            this.name = name;
            return this;
        }

        @Override
        public PersistentMapBuilder<K, V> withSerializer(Serializer serializer) {
            this.serializer = serializer;
            return this;
        }

        @Override
        public Map<K, V> build() {
            Path folder = parent.resolve(URLEncoder.encode(requireNonNull(name, "name"), UTF_8) + ".d");
            return new FolderMap<>(folder, requireNonNull(serializer, "serializer"));
        }
    }

    private record SetBuilder<E>(MapBuilder<E, E> map) implements PersistentSetBuilder<E> {
        @Override
        public PersistentSetBuilder<E> withName(String name) {
            map.withName(name);
            return this;
        }

        @Override
        public PersistentSetBuilder<E> withSerializer(Serializer serializer) {
            map.withSerializer(serializer);
            return this;
        }

        @Override
        public Set<E> build() {
            Map<E, E> elements = map.build();
            return new AbstractSet<>() {
                @Override
                public boolean add(E element) {
                    return elements.put(element, element) == null;
                }

                @Override
                public boolean remove(Object element) {
                    return elements.remove(element) != null;
                }

                @Override
                public void clear() {
                    elements.clear();
                }

                @Override
                public Iterator<E> iterator() {
                    return elements.keySet().iterator();
                }

                @Override
                public int size() {
                    return elements.size();
                }
            };
        }
    }
}
