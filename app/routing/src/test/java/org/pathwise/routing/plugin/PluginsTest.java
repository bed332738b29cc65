package org.pathwise.routing.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.mode.Mode;

class PluginsTest {
    @TempDir
    Path folder;

    @Test
    void aJarNamedTwiceOrByItsFolderAddsItsModeOnce() throws IOException {
        Path jar = jar("my modes.jar", Mine.class.getName());
        try (Plugins plugins = load(folder, jar, "")) {
            assertThat(plugins.problems()).isEmpty();
            assertThat(plugins.modes().names()).endsWith("mine").containsAll(BuiltInModes.ALL.names());
        }
    }

    @Test
    void eachUnusableJarIsNamedWithItsCauseAndTheOthersStillLoad() throws IOException {
        try (Plugins plugins = load(
                folder.resolve("absent.jar"),
                Files.writeString(folder.resolve("text.jar"), "hello"),
                jar("wrong.jar", "no.such.Mode"),
                jar("good.jar", Mine.class.getName()),
                jar("again.jar", Mine.class.getName()))) {
            assertThat(plugins.modes().names()).endsWith("mine");
            assertThat(plugins.problems())
                    .satisfiesExactly(
                            problem -> assertThat(problem).contains("absent.jar", "no such file"),
                            problem -> assertThat(problem).contains("text.jar", "not a jar"),
                            problem -> assertThat(problem).contains("wrong.jar", "no.such.Mode"),
                            problem -> assertThat(problem).contains("again.jar", "\"mine\" is taken"));
        }
    }

    private static Plugins load(Object... entries) {
        StringBuilder path = new StringBuilder();
        for (Object entry : entries) {
            path.append(entry).append(File.pathSeparator);
        }
        return new Plugins(BuiltInModes.ALL, path.toString());
    }

    private Path jar(String name, String modeClass) throws IOException {
        Path jar = folder.resolve(name);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + Mode.class.getName()));
            out.write(modeClass.getBytes(UTF_8));
        }
        return jar;
    }

    public static final class Mine extends LearningMode {
        public Mine() {
            super("mine", "Never run", (network, random) -> null);
        }
    }
}
