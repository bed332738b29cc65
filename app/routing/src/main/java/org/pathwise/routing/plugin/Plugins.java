package org.pathwise.routing.plugin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Modes;

/**
 * Adds the modes in users' own jars, each of which lists its classes as {@link ServiceLoader} expects. A jar that
 * cannot be used adds nothing, and leaves a sentence in {@link #problems}.
 */
public final class Plugins implements AutoCloseable {
    /** The environment variable that names jars, or folders of jars, separated like a class path. */
    public static final String VARIABLE = "PATHWISE_PLUGINS";

    private final List<URLClassLoader> loaders = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private Modes modes;

    /** {@code path} is a value of {@link #VARIABLE}, and may be empty. */
    public Plugins(Modes builtIn, String path) {
        modes = builtIn;
        Set<Path> jars = new LinkedHashSet<>();
        for (String entry : path.split(File.pathSeparator, -1)) {
            if (!entry.isBlank()) {
                jars.addAll(jarsAt(Path.of(entry).toAbsolutePath().normalize()));
            }
        }
        jars.forEach(this::load);
    }

    /** The built-in modes, then those of the plug-ins. */
    public Modes modes() {
        return modes;
    }

    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** Releases the jars. Their modes must no longer be used. */
    @Override
    public void close() {
        try {
            for (URLClassLoader loader : loaders) {
                loader.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> jarsAt(Path entry) {
        if (!Files.isDirectory(entry)) {
            return List.of(entry);
        }
        try (Stream<Path> files = Files.list(entry)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .collect(Collectors.toList());
        } catch (IOException e) {
            refuse(entry, "the folder cannot be read");
            return List.of();
        }
    }

    private void load(Path jar) {
        if (!Files.isReadable(jar)) {
            refuse(jar, "there is no such file, or it cannot be read");
            return;
        }
        try {
            URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Mode.class.getClassLoader());
            loaders.add(loader);
            Modes extended = modes;
            for (Mode mode : ServiceLoader.load(Mode.class, loader)) {
                extended = extended.with(mode);
            }
            if (extended.all().size() == modes.all().size()) {
                refuse(jar, "it is not a jar that lists a class in META-INF/services/" + Mode.class.getName());
            }
            modes = extended;
        } catch (IOException | RuntimeException | ServiceConfigurationError | LinkageError e) {
            refuse(jar, e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
    }

    private void refuse(Path plugin, String cause) {
        problems.add("the plug-in " + plugin + " was not loaded: " + cause);
    }
}
