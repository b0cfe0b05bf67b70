package dev.throng.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.throng.server.TestServer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reverse proxy in front of a server, which fails chosen requests. It takes one request a connection, or a feed. */
final class FailingProxy implements AutoCloseable {
    private static final Pattern LENGTH = Pattern.compile("(?im)^content-length: *(\\d+)");
    private static final String BAD_GATEWAY = reply(502, "text/html", "<h1>502 Bad Gateway</h1>");

    /** {@code requests} is looked for in such as "PUT /api/v1/archetypes/imp?dry_run=true". */
    private record Failure(Pattern requests, boolean reachesServer, String reply) {
        boolean covers(String request) {
            return requests.matcher(request).find();
        }
    }

    private static final Failure NONE = new Failure(Pattern.compile("^$"), true, "");

    private final TestServer server;
    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** The browser's connections, each with its request if that is for a feed. */
    private final Map<Socket, String> connections = new ConcurrentHashMap<>();

    private final List<Long> failureMillis = new CopyOnWriteArrayList<>();
    private volatile Failure failure = NONE;

    FailingProxy(TestServer server) throws IOException {
        this.server = server;
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket browser = listener.accept();
                connections.put(browser, "");
                inBackground(() -> serve(browser));
            }
        });
    }

    String address(String query) {
        return "http://localhost:" + listener.getLocalPort() + "/" + query;
    }

    /** Answers with the proxy's own 502 page, and cuts the open feeds that match. */
    void refuse(String requests) {
        fail(new Failure(Pattern.compile(requests), false, BAD_GATEWAY));
    }

    /** Answers as a server does that is too busy. */
    void refuseWithReason(String requests, String reason) {
        String problem = "{\"status\": 503, \"detail\": \"" + reason + "\"}";
        fail(new Failure(Pattern.compile(requests), false, reply(503, "application/problem+json", problem)));
    }

    /** The server does as it is asked, and the page never hears of it. */
    void loseRepliesTo(String requests) {
        fail(new Failure(Pattern.compile(requests), true, BAD_GATEWAY));
    }

    /** Keeps the connection open and silent until the browser hangs up. */
    void neverAnswer(String requests) {
        fail(new Failure(Pattern.compile(requests), false, ""));
    }

    void mend() {
        failure = NONE;
    }

    /** When each request failed, since it was last told which should. */
    List<Long> failureMillis() {
        return List.copyOf(failureMillis);
    }

    private void fail(Failure next) {
        failureMillis.clear();
        failure = next;
        connections.forEach((browser, feed) -> {
            if (!feed.isEmpty() && next.covers(feed)) {
                inBackground(browser::close);
            }
        });
    }

    private void serve(Socket browser) throws IOException {
        try (browser) {
            browser.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(browser.getInputStream());
            String head = readHead(in);
            String request = head.substring(0, head.indexOf(" HTTP/"));
            Matcher length = LENGTH.matcher(head);
            byte[] body = in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
            boolean isFeed = head.contains("Upgrade: websocket");
            connections.put(browser, isFeed ? request : "");
            Failure present = failure;
            if (present.covers(request)) {
                if (present.reachesServer() && !isFeed) {
                    forward(head, body, OutputStream.nullOutputStream());
                }
                failureMillis.add(System.nanoTime() / 1_000_000);
                browser.getOutputStream().write(present.reply().getBytes(ISO_8859_1));
                if (present.reply().isEmpty()) {
                    in.transferTo(OutputStream.nullOutputStream());
                }
            } else if (isFeed) {
                tunnel(head, in, browser.getOutputStream());
            } else {
                forward(head, body, browser.getOutputStream());
            }
        } finally {
            connections.remove(browser);
        }
    }

    private void forward(String head, byte[] body, OutputStream reply) throws IOException {
        try (Socket upstream = connect(head.replaceFirst("(?im)^connection:.*", "Connection: close"))) {
            upstream.getOutputStream().write(body);
            upstream.getInputStream().transferTo(reply);
        }
    }

    private void tunnel(String head, InputStream fromBrowser, OutputStream toBrowser) throws IOException {
        try (Socket upstream = connect(head)) {
            inBackground(() -> {
                try (upstream) {
                    fromBrowser.transferTo(upstream.getOutputStream());
                }
            });
            upstream.getInputStream().transferTo(toBrowser);
        }
    }

    private Socket connect(String head) throws IOException {
        Socket upstream = new Socket(InetAddress.getLoopbackAddress(), server.port());
        upstream.setTcpNoDelay(true);
        upstream.getOutputStream().write(head.getBytes(ISO_8859_1));
        return upstream;
    }

    private static String readHead(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }

    private static String reply(int status, String type, String body) {
        return "HTTP/1.1 " + status + " \r\nConnection: close\r\nContent-Type: " + type + "\r\nContent-Length: "
                + body.length() + "\r\n\r\n" + body;
    }

    private interface SocketWork {
        void run() throws IOException;
    }

    private void inBackground(SocketWork work) {
        threads.execute(() -> {
            try {
                work.run();
            } catch (IOException | RejectedExecutionException hungUp) {
                // Either end may go at any time, and closing its socket tells the other.
            }
        });
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
        for (Socket browser : connections.keySet()) {
            browser.close();
        }
    }
}
