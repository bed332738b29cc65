package org.pathwise.cli.analysis;

import com.google.ortools.linearsolver.MPSolver;
import java.net.URI;
import java.nio.file.Path;

/** Starts GLOP, the simplex solver of OR-Tools, from the native code that the build unpacks into lib/ortools. */
final class Glop {
    private static boolean loaded;

    private Glop() {}

    /** The caller frees it with {@link MPSolver#delete}. */
    static synchronized MPSolver newSolver() {
        if (!loaded) {
            Path code = Path.of(URI.create(Glop.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()));
            Path library = code.resolveSibling("lib/ortools").resolve(System.mapLibraryName("jniortools"));
            try {
                System.load(library.toString());
            } catch (UnsatisfiedLinkError e) {
                throw new IllegalStateException("the LP solver does not load on this machine: " + e.getMessage(), e);
            }
            loaded = true;
        }
        return new MPSolver("", MPSolver.OptimizationProblemType.GLOP_LINEAR_PROGRAMMING);
    }
}
