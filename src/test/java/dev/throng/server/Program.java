package dev.throng.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A child process whose output a test can wait for. Closing kills it. */
public final class Program implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;
    private static final Pattern READY = Pattern.compile("Console: (http://[^/]+)/");

    private final Process process;
    /** Empty once the output has ended. */
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();

    private final Queue<String> output = new ConcurrentLinkedQueue<>();
    private final Thread reader = new Thread(this::readAll, "program output");

    private Program(Path folder, List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        reader.setDaemon(true);
        reader.start();
    }

    public static Program start(Path folder, String... command) throws IOException {
        return new Program(folder, List.of(command));
    }

    /** Runs the Java that runs the tests, tuned to start quickly. */
    public static Program java(Path folder, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new Program(
                folder,
                Stream.concat(Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(arguments))
                        .toList());
    }

    /** Runs the packaged jar, which only tests named *IT have. */
    public static Program throng(Path folder, String... arguments) throws IOException {
        return java(
                folder,
                Stream.concat(Stream.of("-jar", System.getProperty("throng.jar")), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** Waits until the server listens, and gives its root, such as http://127.0.0.1:40000. */
    public URI awaitServer() throws InterruptedException {
        return URI.create(await(READY).group(1));
    }

    /** Skips output up to and including the next line in which the pattern is found. */
    public Matcher await(Pattern pattern) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            Optional<String> line = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            assertThat(line)
                    .as(() -> "a line with " + pattern + " after:\n" + output())
                    .isPresent();
            Matcher found = pattern.matcher(line.get());
            if (found.find()) {
                return found;
            }
        }
    }

    /** Writes a line to its standard input. */
    public void type(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** Sends a signal, such as STOP or CONT. */
    public void signal(String name) throws IOException, InterruptedException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
        assertThat(kill.waitFor()).isZero();
    }

    /** Waits for the end, and gives the exit status. */
    public int awaitExit() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as(() -> "an end after:\n" + output())
                .isTrue();
        reader.join();
        return process.exitValue();
    }

    /** Sends SIGTERM and waits for the end. */
    public void stop() throws InterruptedException {
        // Process.destroy would close the output too.
        process.toHandle().destroy();
        awaitExit();
    }

    public String output() {
        return String.join("\n", output);
    }

    /** Sends SIGKILL and waits for the end. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    private void readAll() {
        try {
            process.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> {
                output.add(line);
                unread.add(Optional.of(line));
            });
        } finally {
            unread.add(Optional.empty());
        }
    }
}
