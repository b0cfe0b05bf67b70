package dev.throng.server.cluster.forward;

import dev.throng.server.loop.timing.NamedThreads;
import dev.throng.server.scratch.Spool;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.IdempotencyKey;
import dev.throng.server.web.Problem;
import dev.throng.server.web.RequestBody;
import dev.throng.server.web.SocketUpgrade;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import javax.net.ssl.SSLHandshakeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.web.socket.WebSocketHttpHeaders;

/**
 * Passes a request or a socket on to another member's API, with the caller's own token, so that it is checked there as
 * any other. Thread-safe.
 */
public final class Forwarder {
    /** "Misdirected Request": the answer of a member that no longer runs the world. */
    public static final int NOT_HERE = 421;

    private static final Logger log = LoggerFactory.getLogger(Forwarder.class);

    private static final String FORWARDED = "Throng-Forwarded";
    private static final List<String> REQUEST_HEADERS =
            List.of(HttpHeaders.AUTHORIZATION, HttpHeaders.CONTENT_TYPE, HttpHeaders.ACCEPT);
    private static final List<String> REPLY_HEADERS = List.of(
            HttpHeaders.CONTENT_TYPE,
            HttpHeaders.CONTENT_LENGTH,
            HttpHeaders.CONTENT_DISPOSITION,
            HttpHeaders.LOCATION,
            HttpHeaders.ALLOW,
            HttpHeaders.RETRY_AFTER,
            HttpHeaders.WWW_AUTHENTICATE);

    /** What waits for another member. No timeout ends it, since a step may take long, but that member's expulsion does. */
    public record Call(long member, boolean isSocket, CompletableFuture<Boolean> aborted) {
        public void abort() {
            aborted.complete(true);
        }
    }

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Executors.newCachedThreadPool(new NamedThreads("throng-forward-", true)))
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(2))
            .build();
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();

    /** The members whose failure to answer has been logged. */
    private final Set<Long> failing = ConcurrentHashMap.newKeySet();

    private final ServerLimits limits;
    private final SocketRelays relays;
    private final Counter forwarded;

    public Forwarder(ServerLimits limits, SocketRelays relays, MeterRegistry meters) {
        this.limits = limits;
        this.relays = relays;
        this.forwarded = Counter.builder("throng.cluster.forwarded")
                .description("Requests and sockets passed on to another member")
                .register(meters);
    }

    public static boolean isForwarded(HttpServletRequest request) {
        return request.getHeader(FORWARDED) != null;
    }

    public List<Call> openCalls() {
        return List.copyOf(calls);
    }

    public void closeSockets() {
        calls.stream().filter(Call::isSocket).forEach(Call::abort);
    }

    HttpClient http() {
        return http;
    }

    /** Gives false if the request has had no effect and no answer, and may be sent again. */
    public boolean forward(HttpServletRequest request, HttpServletResponse response, long member, String url)
            throws IOException {
        String query = request.getQueryString();
        String target = url + request.getRequestURI() + (query == null ? "" : "?" + query);
        Call call = new Call(
                member,
                SocketUpgrade.isAskedFor(request) && request.getRequestURI().endsWith("/feed"),
                new CompletableFuture<>());
        calls.add(call);
        boolean staysOpen = false;
        try {
            boolean answered = call.isSocket()
                    ? relay(request, response, URI.create(target.replaceFirst("http", "ws")), call)
                    : send(request, response, URI.create(target), call);
            staysOpen = answered && response.getStatus() == HttpStatus.SWITCHING_PROTOCOLS.value();
            forwarded.increment(answered ? 1 : 0);
            failing.remove(member);
            return answered;
        } catch (IllegalArgumentException malformed) {
            throw new Problem(HttpStatus.BAD_REQUEST, "the request has a malformed address or header");
        } catch (CompletionException | CancellationException e) {
            if (failing.add(member)) {
                log.warn(
                        "The member at {} does not answer: {}",
                        url,
                        String.valueOf(Objects.requireNonNullElse(e.getCause(), e)));
            }
            if (request.getMethod().equals("GET")
                    || e.getCause() instanceof SSLHandshakeException
                    || e.getCause() instanceof ConnectException
                    || e.getCause() instanceof HttpConnectTimeoutException) {
                return false;
            }
            throw new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "the world's member did not answer, so this may or may not have applied; retry with its idempotency key");
        } finally {
            if (!staysOpen) {
                calls.remove(call);
            }
        }
    }

    private boolean send(HttpServletRequest request, HttpServletResponse response, URI target, Call call)
            throws IOException {
        HttpRequest.Builder copy = HttpRequest.newBuilder(target)
                .method(request.getMethod(), publisherOf(RequestBody.bytesOf(request, limits)));
        copyHeaders(request, copy::header);
        CompletableFuture<HttpResponse<InputStream>> sent =
                http.sendAsync(copy.build(), HttpResponse.BodyHandlers.ofInputStream());
        var unused = call.aborted().thenRun(() -> sent.cancel(true));
        HttpResponse<InputStream> reply = sent.join();
        try (Spool body = readWhole(reply.body(), call)) {
            return answer(response, reply, body.open());
        }
    }

    private static HttpRequest.BodyPublisher publisherOf(Spool body) {
        return body.length() == 0
                ? HttpRequest.BodyPublishers.noBody()
                : HttpRequest.BodyPublishers.fromPublisher(
                        HttpRequest.BodyPublishers.ofInputStream(body::open), body.length());
    }

    /** A reply that breaks off counts as none. */
    private static Spool readWhole(InputStream reply, Call call) {
        try (reply) {
            var unused = call.aborted().thenRun(() -> close(reply));
            return Spool.of(reply, Long.MAX_VALUE - 1);
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }

    private static void close(InputStream body) {
        try {
            body.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean relay(HttpServletRequest request, HttpServletResponse response, URI target, Call call)
            throws IOException {
        WebSocket.Builder builder = http.newWebSocketBuilder();
        copyHeaders(request, builder::header);
        String[] protocols = StringUtils.tokenizeToStringArray(
                String.join(",", Collections.list(request.getHeaders(WebSocketHttpHeaders.SEC_WEBSOCKET_PROTOCOL))),
                ",");
        if (protocols.length > 0) {
            builder.subprotocols(protocols[0], Arrays.copyOfRange(protocols, 1, protocols.length));
        }
        SocketRelay relay = relays.admit(request);
        relay.whenEnded(() -> calls.remove(call));
        try {
            CompletableFuture<WebSocket> opened = builder.buildAsync(target, relay);
            var unused = call.aborted().thenRunAsync(() -> {
                opened.cancel(true);
                relay.abort();
            });
            opened.join();
            SocketUpgrade.to(relay, request, response);
            return true;
        } catch (CompletionException e) {
            if (e.getCause() instanceof WebSocketHandshakeException refused) {
                String problem = Objects.toString(refused.getResponse().body(), "");
                return answer(
                        response,
                        refused.getResponse(),
                        new ByteArrayInputStream(problem.getBytes(StandardCharsets.UTF_8)));
            }
            throw e;
        } finally {
            if (response.getStatus() != HttpStatus.SWITCHING_PROTOCOLS.value()) {
                relay.abort();
            }
        }
    }

    private static void copyHeaders(HttpServletRequest request, BiConsumer<String, String> header) {
        header.accept(FORWARDED, "true");
        REQUEST_HEADERS.forEach(
                name -> Collections.list(request.getHeaders(name)).forEach(value -> header.accept(name, value)));
        String key = IdempotencyKey.of(request).value();
        if (key != null) {
            header.accept(IdempotencyKey.ENCODED_HEADER, URLEncoder.encode(key, StandardCharsets.UTF_8));
        }
    }

    private static boolean answer(HttpServletResponse response, HttpResponse<?> reply, InputStream body)
            throws IOException {
        if (reply.statusCode() == NOT_HERE) {
            return false;
        }
        response.setStatus(reply.statusCode());
        REPLY_HEADERS.forEach(
                name -> reply.headers().firstValue(name).ifPresent(value -> response.setHeader(name, value)));
        body.transferTo(response.getOutputStream());
        return true;
    }
}
