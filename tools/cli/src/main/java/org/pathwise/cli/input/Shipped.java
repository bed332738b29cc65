package org.pathwise.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The networks and scenarios of the {@code topologies} folder, which the jar holds. */
public enum Shipped {
    TOPOLOGIES("topologies/"),
    SCENARIOS("topologies/scenarios/");

    private static final String EXTENSION = ".yaml";

    private final String folder;

    Shipped(String folder) {
        this.folder = folder;
    }

    /** The user's file of that name, if there is one, and otherwise the shipped one. */
    public Optional<TextFile> find(Value nameOrFile, Path base) {
        Path path = nameOrFile.path(base);
        if (Files.exists(path) && !Files.isDirectory(path)) {
            return Optional.of(TextFile.read(path));
        }
        // A folder of results is often named after the scenario that made it.
        Optional<TextFile> shipped = find(nameOrFile.text().toLowerCase(Locale.ROOT));
        return shipped.isEmpty() && Files.exists(path) ? Optional.of(TextFile.read(path)) : shipped;
    }

    private Optional<TextFile> find(String name) {
        if (!name.matches("[\\w.-]+")) {
            return Optional.empty();
        }
        try (InputStream stream = Shipped.class.getResourceAsStream("/" + folder + name + EXTENSION)) {
            return stream == null
                    ? Optional.empty()
                    : Optional.of(
                            TextFile.of(name + EXTENSION, new String(stream.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<String> names() {
        try {
            Path code = Path.of(Shipped.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(code)) {
                return namesIn(code.resolve(folder));
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return namesIn(jar.getPath(folder));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list the shipped files: " + e.getMessage(), e);
        }
    }

    private static List<String> namesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .sorted()
                    .toList();
        }
    }
}
