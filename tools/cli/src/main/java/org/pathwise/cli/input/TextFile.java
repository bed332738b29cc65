package org.pathwise.cli.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A file that a user gave, or one that ships with Pathwise, read whole. */
public final class TextFile {
    public static final int MAX_BYTES = 32 << 20;
    public static final int MAX_VALUES = 1_000_000;

    private static final Pattern SPACES = Pattern.compile("\\h+");

    private final Path path;
    private final byte[] bytes;
    private final int maxValues;

    private TextFile(Path path, byte[] bytes, int maxValues) {
        this.path = path;
        this.bytes = bytes;
        this.maxValues = maxValues;
    }

    public static TextFile read(Path path) {
        Location whole = Location.of(path.toString());
        if (Files.isDirectory(path)) {
            throw whole.error("this is a folder, not a file");
        }
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw whole.error("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
            }
            return new TextFile(path, bytes, MAX_VALUES);
        } catch (NoSuchFileException e) {
            throw whole.error("no such file");
        } catch (AccessDeniedException e) {
            throw whole.error("permission denied");
        } catch (IOException e) {
            throw whole.error("cannot be read: " + e.getMessage());
        }
    }

    /** Text that stands for a file of that name. */
    public static TextFile of(String name, String text) {
        return new TextFile(Path.of(name), text.getBytes(StandardCharsets.UTF_8), MAX_VALUES);
    }

    /** This file, as one that may hold as many values as fit into it. */
    public TextFile withAnyNumberOfValues() {
        return new TextFile(path, bytes, MAX_BYTES);
    }

    public Location at(int line) {
        return new Location(path.toString(), line);
    }

    /** A mistake in the file as a whole. */
    public BadInputException error(String cause) {
        return at(0).error(cause);
    }

    /** The folder from which this file's references to other files start. */
    public Path folder() {
        return path.resolveSibling("");
    }

    /** The file's name without folder and extension. */
    public String stem() {
        return path.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** In lower case and without the dot; empty if there is none. */
    public String extension() {
        String rest = path.getFileName().toString().substring(stem().length());
        return rest.replace(".", "").toLowerCase(Locale.ROOT);
    }

    /** The UTF-8 text without a byte order mark, and with every line ending in a line feed. */
    public String text() {
        String text = new String(bytes, StandardCharsets.UTF_8);
        int fault = text.indexOf('\uFFFD') >= 0 ? text.indexOf('\uFFFD') : text.indexOf(0);
        if (fault >= 0) {
            int line = (int) text.substring(0, fault + 1).lines().count();
            throw at(line).error("this is not UTF-8 text; save the file as UTF-8");
        }
        return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The lines that hold something, split at spaces. Lines that start with # are comments. */
    public List<Row> words() {
        return words(SPACES);
    }

    /** As {@link #words()}, for a format with other separators. */
    public List<Row> words(Pattern separator) {
        List<Row> rows = new ArrayList<>();
        ValueCount count = valueCount();
        Iterator<String> lines = text().lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            List<String> words = separator
                    .splitAsStream(lines.next())
                    .filter(word -> !word.isBlank())
                    .limit(maxValues + 1L)
                    .toList();
            if (!words.isEmpty() && !words.get(0).startsWith("#")) {
                count.add(words.size());
                rows.add(new Row(at(line), words, false));
            }
        }
        return Row.withDecimalMarkSettled(rows);
    }

    ValueCount valueCount() {
        return new ValueCount(this, maxValues);
    }

    InputStream stream() {
        return new ByteArrayInputStream(bytes);
    }
}
