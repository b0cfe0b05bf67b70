package dev.throng.bench.versus;

import dev.throng.bench.Samples;
import dev.throng.cli.Throng;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A Throng that can be started.
 *
 * @param program follows {@code java} on the command line
 * @param config its folder of sample archetypes and worlds
 */
public record Build(String name, List<String> program, Path config) {
    /** The system property that names the commit to compare with. */
    public static final String VERSUS = "versus";

    /** This build, and then the commit that {@code versus=COMMIT} names, if any. */
    public static List<Build> contenders() throws IOException, InterruptedException {
        String revision = System.getProperty(VERSUS);
        return revision == null ? List.of(current()) : List.of(current(), of(revision));
    }

    static Build current() throws IOException {
        return new Build(
                "This build",
                List.of("-classpath", System.getProperty("java.class.path"), Throng.class.getName()),
                Samples.folder("samples"));
    }

    static Build of(String revision) throws IOException, InterruptedException {
        Checkout checkout = Checkout.of(revision);
        return new Build(
                checkout.commit(),
                List.of("-jar", checkout.jar().toString()),
                checkout.folder().resolve("config"));
    }

    public Path archetypes() {
        return config.resolve("archetypes");
    }
}
