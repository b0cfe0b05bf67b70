package dev.throng.bench.versus;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A commit of this repository, built once under {@code target/versus}. */
record Checkout(String commit, Path folder) {
    static Checkout of(String revision) throws IOException, InterruptedException {
        Path here = Path.of("").toAbsolutePath();
        String commit = run(here, "git", "rev-parse", "--short", "--verify", revision + "^{commit}")
                .strip();
        Checkout checkout = new Checkout(commit, here.resolve("target/versus/" + commit));
        if (!Files.exists(checkout.jar())) {
            Files.createDirectories(checkout.folder());
            run(here, "git", "archive", "--output=" + checkout.folder().resolve("source.tar"), commit);
            run(checkout.folder(), "tar", "-xf", "source.tar");
            run(checkout.folder(), "sh", "mvnw", "--quiet", "--batch-mode", "-Dquick", "-Dmaven.test.skip", "package");
        }
        return checkout;
    }

    Path jar() {
        return folder.resolve("target/throng.jar");
    }

    private static String run(Path folder, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }
}
