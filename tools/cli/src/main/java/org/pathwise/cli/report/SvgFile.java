package org.pathwise.cli.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.results.OutputFolder;

/** Where the user asked for a drawing. */
public record SvgFile(Path path) {
    /** Insists on the ending, so that arguments in the wrong order never overwrite an input. */
    public static SvgFile of(String option, String name) {
        Value value = Value.ofOption(option, name);
        Path path = value.path(Path.of(""));
        if (!value.text().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw value.error("must end in .svg");
        }
        if (!Files.isDirectory(path.resolveSibling(""))) {
            throw value.error("is in a folder that does not exist");
        }
        if (Files.isDirectory(path)) {
            throw value.error("is a folder");
        }
        if (!Files.isWritable(path.resolveSibling(""))) {
            throw value.error("is in a folder that you may not write to");
        }
        return new SvgFile(path);
    }

    /** A different drawing that is already there is kept, as any earlier result is. */
    public void write(Figure figure, Consumer<String> progress) throws IOException {
        byte[] svg = figure.toSvg().getBytes(StandardCharsets.UTF_8);
        if (Files.exists(path) && Files.size(path) == svg.length && Arrays.equals(Files.readAllBytes(path), svg)) {
            return;
        }
        try (OutputFolder folder = OutputFolder.open(path.toAbsolutePath().getParent(), "draw", progress)) {
            Files.write(folder.file(path.getFileName().toString()), svg);
        }
    }
}
