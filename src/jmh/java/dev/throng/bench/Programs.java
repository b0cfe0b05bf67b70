package dev.throng.bench;

import java.io.IOException;

/** Looks for the outside programs that some benchmarks compare with. */
public final class Programs {
    private Programs() {}

    public static boolean isInstalled(String name) throws InterruptedException {
        try {
            Process probe = new ProcessBuilder(name, "--version")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return probe.waitFor() == 0;
        } catch (IOException notFound) {
            return false;
        }
    }
}
