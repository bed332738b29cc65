package org.pathwise.cli.results;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;

/**
 * Where a command's files go. An earlier file of the same name moves to {@code previous-N}, and the user is told.
 * Under sudo, closing hands all that was made to the user who called it.
 */
public final class OutputFolder implements Closeable {
    private final Path path;
    private final Consumer<String> progress;
    private final List<Path> madeFolders;
    private final Set<Path> written = new HashSet<>();
    private @Nullable Path previous;

    private OutputFolder(Path path, List<Path> madeFolders, Consumer<String> progress) {
        this.path = path;
        this.madeFolders = madeFolders;
        this.progress = progress;
    }

    /**
     * Makes the folder. Call it before the experiment, so that a bad path wastes no run.
     *
     * @param requested the user's {@code --out}; without one, a new {@code results/COMMAND-DATE-TIME}
     */
    public static OutputFolder open(@Nullable Path requested, String command, Consumer<String> progress) {
        Path base = requested == null ? Path.of("results") : requested;
        List<Path> made = new ArrayList<>();
        for (Path part = base.toAbsolutePath(); part != null && Files.notExists(part); part = part.getParent()) {
            made.add(part);
        }
        try {
            if (!Files.isWritable(Files.createDirectories(base.toAbsolutePath()))) {
                throw new AccessDeniedException(base.toString());
            }
            if (requested != null) {
                return new OutputFolder(base, made, progress);
            }
            String now =
                    LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss"));
            Path fresh = newFolder(base, command + "-" + now);
            made.add(fresh);
            return new OutputFolder(fresh, made, progress);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot write results to " + base + ": name a folder that you may write to with --out");
        }
    }

    public Path path() {
        return path;
    }

    /** The place for a file or subfolder. Asking again gives the same place, so results so far can be rewritten. */
    public Path file(String name) throws IOException {
        Path file = path.resolve(name);
        if (written.add(file) && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (previous == null) {
                previous = newFolder(path, "previous");
                madeFolders.add(previous);
                progress.accept("The earlier results in " + path + " move to " + previous);
            }
            Files.move(file, previous.resolve(name));
        }
        return file;
    }

    @Override
    public void close() throws IOException {
        String user = System.getenv("SUDO_UID");
        String group = System.getenv("SUDO_GID");
        if (user == null || group == null || !"root".equals(System.getProperty("user.name"))) {
            return;
        }
        List<Path> made = new ArrayList<>(madeFolders);
        for (Path file : written) {
            if (Files.exists(file)) {
                try (Stream<Path> tree = Files.walk(file)) {
                    tree.forEach(made::add);
                }
            }
        }
        for (Path file : made) {
            Files.setAttribute(file, "unix:uid", Integer.parseInt(user), LinkOption.NOFOLLOW_LINKS);
            Files.setAttribute(file, "unix:gid", Integer.parseInt(group), LinkOption.NOFOLLOW_LINKS);
        }
    }

    /** Creating is the test, so two commands that start in the same second never share a folder. */
    private static Path newFolder(Path parent, String name) throws IOException {
        int attempt = 1;
        while (true) {
            try {
                return Files.createDirectory(parent.resolve(attempt == 1 ? name : name + "-" + attempt));
            } catch (FileAlreadyExistsException taken) {
                attempt++;
            }
        }
    }
}
