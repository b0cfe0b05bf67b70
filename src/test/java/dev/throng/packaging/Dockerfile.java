package dev.throng.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the image's commands, so that tests can run them outside a container. */
final class Dockerfile {
    private Dockerfile() {}

    /** The rest of the first instruction whose start matches a regular expression. */
    static String instruction(String start) throws IOException {
        String joined = Files.readString(Path.of("Dockerfile")).replaceAll("\\\\\\R", "");
        Matcher found = Pattern.compile("(?m)^" + start + " (.*)").matcher(joined);
        assertThat(found.find()).as(start).isTrue();
        return found.group(1);
    }
}
