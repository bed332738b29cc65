package org.pathwise.controller.persistence;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.onosproject.store.service.Serializer;

/** A map that is read from memory and written through to a folder, one file per entry. Its views are read-only. */
final class FolderMap<K, V> extends AbstractMap<K, V> {
    /** Carries the version of the format: the key's length, the key, the value. */
    private static final String SUFFIX = ".entry1";

    private final Path folder;
    private final Serializer serializer;
    private final Map<K, V> entries = new ConcurrentHashMap<>();

    FolderMap(Path folder, Serializer serializer) {
        this.folder = folder;
        this.serializer = serializer;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Files.createDirectories(folder), "*" + SUFFIX)) {
            for (Path file : files) {
                byte[] bytes = Files.readAllBytes(file);
                int valueStart = Integer.BYTES + ByteBuffer.wrap(bytes).getInt();
                entries.put(
                        serializer.decode(Arrays.copyOfRange(bytes, Integer.BYTES, valueStart)),
                        serializer.decode(Arrays.copyOfRange(bytes, valueStart, bytes.length)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized @Nullable V put(K key, V value) {
        byte[] keyBytes = serializer.encode(key);
        byte[] valueBytes = serializer.encode(value);
        ByteBuffer entry = ByteBuffer.allocate(Integer.BYTES + keyBytes.length + valueBytes.length);
        entry.putInt(keyBytes.length).put(keyBytes).put(valueBytes);
        try {
            Files.move(Files.write(folder.resolve("next"), entry.array()), fileOf(key), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries.put(key, value);
    }

    @Override
    public synchronized @Nullable V remove(Object key) {
        try {
            Files.deleteIfExists(fileOf(key));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries.remove(key);
    }

    @Override
    public synchronized void clear() {
        List.copyOf(entries.keySet()).forEach(this::remove);
    }

    @Override
    public @Nullable V get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Collections.unmodifiableMap(entries).entrySet();
    }

    private Path fileOf(Object key) {
        return folder.resolve(Hashing.sha256().hashBytes(serializer.encode(key)) + SUFFIX);
    }
}
