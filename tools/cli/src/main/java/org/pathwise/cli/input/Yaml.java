package org.pathwise.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads YAML, or JSON from a file named so, as a {@link Tree}. Scalars stay text: a node called NO is not false. */
public final class Yaml {
    /** SnakeYAML's time grows with the square of a word's length. */
    private static final int MAX_LINE_LENGTH = 100_000;

    private final TextFile file;
    private final JsonParser parser;
    private final ValueCount count;

    private Yaml(TextFile file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
        count = file.valueCount();
    }

    /** Reads a document whose top is a map. */
    public static Tree read(TextFile file) {
        try (JsonParser parser = factory(file).createParser(file.text())) {
            return new Yaml(file, parser).document();
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof MarkedYAMLException marked) {
                String context = marked.getContext() == null || marked.getContextMark() == null
                        ? ""
                        : ", " + marked.getContext() + " from line "
                                + (marked.getContextMark().getLine() + 1);
                throw file.at(marked.getProblemMark().getLine() + 1)
                        .error("not valid YAML: " + marked.getProblem() + context);
            }
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw file.at(line)
                    .error(e.getOriginalMessage().replaceAll("(?s) \\((start marker|for \\w+ starting) at .*", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonFactory factory(TextFile file) {
        if (file.extension().equals("json")) {
            return new JsonFactory();
        }
        refuseLongLines(file);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(TextFile.MAX_BYTES);
        return YAMLFactory.builder().loaderOptions(options).build();
    }

    private static void refuseLongLines(TextFile file) {
        Iterator<String> lines = file.text().lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            if (lines.next().length() > MAX_LINE_LENGTH) {
                throw file.at(line)
                        .error("this line is longer than YAML's limit of " + MAX_LINE_LENGTH
                                + " characters; break it, or name a JSON file .json");
            }
        }
    }

    private Tree document() throws IOException {
        if (parser.nextToken() == null) {
            throw file.error("the file is empty");
        }
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw here().error("expected 'key: value' pairs; a title must start with #");
        }
        Tree document = part("", here(), 1);
        if (parser.nextToken() != null && !parser.getText().isEmpty()) {
            throw here().error("a second document starts here; a file holds one");
        }
        return document;
    }

    private Tree part(String key, Location location, int depth) throws IOException {
        Tree.checkDepth(depth, location);
        count.add(1);
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw location.error("YAML aliases are not supported; write the value out");
        }
        List<Tree> children = new ArrayList<>();
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                Location start = here();
                parser.nextToken();
                children.add(part(name, start, depth + 1));
            }
            return Tree.of(Tree.Kind.MAP, key, location, children);
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                children.add(part(key, here(), depth + 1));
            }
            return Tree.of(Tree.Kind.LIST, key, location, children);
        }
        return Tree.scalar(key, parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getText(), location);
    }

    private Location here() {
        return file.at(parser.currentTokenLocation().getLineNr());
    }
}
