package dev.throng.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Program;
import dev.throng.server.TestServer;
import dev.throng.wire.FeedProto.Frame;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A benchmark, which only {@code ./mvnw test -Dtest=ClientFrameTimes} runs. It records ten seconds of 1,000 grunts who
 * close in and fight, and prints what each client takes to apply a frame and to derive all that a game would draw.
 */
class ClientFrameTimes {
    private static final int FRAMES = 300;
    private static final String BATTLE = """
            name: thousand
            clock: manual
            durable: false
            spawns:
              - {archetype: timed-grunt, count: 500, spread: 60, team: red, hp: 10000, max_hp: 10000}
              - {archetype: timed-grunt, count: 500, spread: 60, team: blue, hp: 10000, max_hp: 10000}
            """;

    @Test
    void report(@TempDir Path folder) throws Exception {
        String recording = Files.write(folder.resolve("recording"), record()).toString();
        print(DotNet.start("frame-time", recording));
        print(Program.start(Path.of("."), "node", "src/test/js/frame-time.js", recording));
    }

    private static void print(Program client) throws InterruptedException {
        try (client) {
            assertThat(client.awaitExit()).as(client::output).isZero();
            assertThat(client.output()).contains("1000 agents");
            System.out.println(client.output());
        }
    }

    /** The hello, then a line for each frame, with its parts in Base64. */
    private static List<String> record() throws Exception {
        try (TestServer server = TestServer.start()) {
            Http api = server.api();
            String grunt = Files.readString(Path.of("config/archetypes/grunt.yaml"));
            api.yaml().put("/archetypes/timed-grunt", grunt).expect(201);
            api.yaml().post("/worlds", BATTLE).expect(201);
            Recorder recorder = new Recorder();
            URI feed = URI.create("ws://127.0.0.1:" + server.port() + "/api/v1/worlds/thousand/feed?format=protobuf");
            HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(feed, recorder)
                    .join();
            List<String> lines = new ArrayList<>(List.of(new String(recorder.next(), UTF_8), recorder.nextFrame()));
            for (int frame = 0; frame < FRAMES; frame++) {
                api.post("/worlds/thousand/step", "{}").expect(200);
                lines.add(recorder.nextFrame());
            }
            return lines;
        }
    }

    private static final class Recorder implements WebSocket.Listener {
        private final BlockingQueue<byte[]> messages = new LinkedBlockingQueue<>();
        private final ByteArrayOutputStream begun = new ByteArrayOutputStream();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            return onBinary(socket, UTF_8.encode(text.toString()), last);
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
            while (data.hasRemaining()) {
                begun.write(data.get());
            }
            if (last) {
                messages.add(begun.toByteArray());
                begun.reset();
            }
            socket.request(1);
            return null;
        }

        byte[] next() throws InterruptedException {
            byte[] message = messages.poll(1, TimeUnit.MINUTES);
            assertThat(message).as("a message of the feed").isNotNull();
            return message;
        }

        String nextFrame() throws Exception {
            StringJoiner parts = new StringJoiner(" ");
            byte[] part;
            do {
                part = next();
                parts.add(Base64.getEncoder().encodeToString(part));
            } while (!Frame.parseFrom(part).getLast());
            return parts.toString();
        }
    }
}
