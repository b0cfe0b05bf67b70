package dev.throng.bench.server;

import dev.throng.bench.Programs;
import dev.throng.bench.Table;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** From the start of a process to its first answer, with an empty store and the packed demo. */
public final class Startup {
    private static final int RUNS = 3;
    private static final String IMAGE_JAVA = "java25";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder = Files.createTempDirectory("throng-startup");

    private Startup() throws IOException {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path jar = Path.of(args.length > 0 ? args[0] : "target/throng.jar").toAbsolutePath();
        if (!Files.exists(jar)) {
            throw new FileNotFoundException(jar + " is missing; build it with ./mvnw -Dquick -DskipTests package");
        }
        Startup startup = new Startup();
        try {
            startup.compare(jar);
        } finally {
            FileSystemUtils.deleteRecursively(startup.folder);
        }
    }

    /** The second way takes the Dockerfile's steps, if {@code java25} is on the PATH. */
    private void compare(Path jar) throws IOException, InterruptedException {
        Table table = new Table("Start", "First answer, s", "Range");
        report(table, "java -jar", ProcessHandle.current().info().command().orElseThrow(), "-jar", jar.toString());
        if (!Programs.isInstalled(IMAGE_JAVA)) {
            System.out.printf("%nThe image's way is left out, because %s is not on the PATH.%n", IMAGE_JAVA);
            return;
        }
        String unpacked = "app/" + jar.getFileName();
        String flags = "@" + Path.of("docker/jvm.options").toAbsolutePath();
        finish(start(
                List.of(IMAGE_JAVA, "-Djarmode=tools", "-jar", jar.toString(), "extract", "--destination", "app")));
        finish(server(
                0,
                IMAGE_JAVA,
                flags,
                "-XX:AOTCacheOutput=app.aot",
                "-Dspring.context.exit=onRefresh",
                "-jar",
                unpacked));
        report(
                table,
                "As in the image: Java 25, unpacked, with an AOT cache",
                IMAGE_JAVA,
                flags,
                "-XX:AOTCache=app.aot",
                "-XX:AOTMode=on",
                "-jar",
                unpacked);
    }

    private void report(Table table, String way, String... program) throws IOException, InterruptedException {
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            seconds[run] = secondsToAnswer(program);
        }
        Arrays.sort(seconds);
        table.row("%s | %.1f | %.1f to %.1f", way, seconds[RUNS / 2], seconds[0], seconds[RUNS - 1]);
    }

    private double secondsToAnswer(String... program) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1/worlds"))
                .build();
        long start = System.nanoTime();
        Process process = server(port, program);
        try {
            while (!isAnswered(request)) {
                if (!process.isAlive()) {
                    throw new IOException("the server ended with status " + process.exitValue());
                }
                Thread.sleep(25);
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private boolean isAnswered(HttpRequest request) throws IOException, InterruptedException {
        try {
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        } catch (ConnectException notListening) {
            return false;
        }
    }

    private Process server(int port, String... program) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(program));
        arguments.add("--server.port=" + port);
        arguments.add("--throng.data-dir=" + Files.createTempDirectory(folder, "data"));
        return start(arguments);
    }

    private Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static void finish(Process process) throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            throw new IOException("preparing the jar ended with status " + process.exitValue());
        }
    }
}
