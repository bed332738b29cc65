package org.pathwise.cli.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.pathwise.cli.input.Value;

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
        return new SvgFile(path);
    }

    public void write(Figure figure) throws IOException {
        Files.writeString(path, figure.toSvg());
    }
}
