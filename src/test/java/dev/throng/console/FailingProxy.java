package dev.throng.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.throng.server.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;

/** A reverse proxy in front of a server, which answers chosen requests with its own 502 page. It carries no feed. */
final class FailingProxy implements AutoCloseable {
    private static final List<String> HEADERS =
            List.of("Accept", "Content-Type", "Content-Security-Policy", "ETag", "If-Match", "If-None-Match");

    /** {@code requests} is looked for in such as "PUT /api/v1/archetypes/imp?dry_run=true". */
    private record Failure(Pattern requests, boolean reachesServer) {}

    private static final Failure NONE = new Failure(Pattern.compile("^$"), true);

    private final TestServer server;
    private final HttpServer listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<Long> failureMillis = new CopyOnWriteArrayList<>();
    private volatile Failure failure = NONE;

    FailingProxy(TestServer server) throws IOException {
        this.server = server;
        listener = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        listener.createContext("/", this::answer);
        listener.setExecutor(threads);
        listener.start();
    }

    String address(String query) {
        return "http://localhost:" + listener.getAddress().getPort() + "/" + query;
    }

    void refuse(String requests) {
        failureMillis.clear();
        failure = new Failure(Pattern.compile(requests), false);
    }

    /** The server does as it is asked, and the page never hears of it. */
    void loseRepliesTo(String requests) {
        failureMillis.clear();
        failure = new Failure(Pattern.compile(requests), true);
    }

    void mend() {
        failure = NONE;
    }

    /** When each request failed, since it was last told which should. */
    List<Long> failureMillis() {
        return List.copyOf(failureMillis);
    }

    private void answer(HttpExchange exchange) throws IOException {
        Failure present = failure;
        String line = exchange.getRequestMethod() + " " + exchange.getRequestURI();
        try (exchange) {
            if (present.requests().matcher(line).find()) {
                if (present.reachesServer()) {
                    forward(exchange);
                }
                failureMillis.add(System.nanoTime() / 1_000_000);
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                send(exchange, 502, "<h1>502 Bad Gateway</h1>".getBytes(UTF_8));
            } else {
                HttpResponse<byte[]> reply = forward(exchange);
                HEADERS.forEach(name -> reply.headers()
                        .firstValue(name)
                        .ifPresent(value -> exchange.getResponseHeaders().set(name, value)));
                send(exchange, reply.statusCode(), reply.body());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private HttpResponse<byte[]> forward(HttpExchange exchange) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        server.uri(exchange.getRequestURI().toString()))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        HEADERS.stream()
                .filter(exchange.getRequestHeaders()::containsKey)
                .forEach(name ->
                        request.header(name, exchange.getRequestHeaders().getFirst(name)));
        return client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
        // On a kept connection, Nagle's algorithm would hold back each of the page's many small files.
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        listener.stop(0);
        threads.shutdownNow();
    }
}
