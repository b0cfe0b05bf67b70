package dev.throng.console;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Finds browsers and their drivers on the PATH. */
final class BrowserPrograms {
    /** Held, or its level would be forgotten. Selenium warns of DevTools versions, which these tests do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    static {
        SELENIUM_LOG.setLevel(Level.SEVERE);
    }

    private BrowserPrograms() {}

    /** A program with any of these names. With none this skips the test, or fails it if {@code CI} is true. */
    static File require(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst()
                .orElseGet(() -> missing(names[0]));
    }

    private static File missing(String name) {
        String message = "This test of the console needs " + name + " on the PATH.";
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            throw new IllegalStateException(message);
        }
        System.err.println(message + " It is skipped.");
        return abort(message);
    }
}
