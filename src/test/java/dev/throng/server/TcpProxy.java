package dev.throng.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** A stretch of network in front of a loopback port, which a test can make fail. */
public final class TcpProxy implements AutoCloseable {
    /** The first message with {@code marker} arms a connection, whose next COMMIT is then its last. */
    private record Loss(String marker, boolean arrives) {}

    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Loss> loss = new AtomicReference<>();
    private final int target;
    private volatile Predicate<String> held = source -> false;

    public TcpProxy(int target) throws IOException {
        this.target = target;
        inBackground(this::acceptAll);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** As a pulled cable: nothing passes for these source addresses and nothing closes. What was sent arrives late. */
    public void hold(Predicate<String> sources) {
        held = sources;
    }

    public void heal() {
        hold(source -> false);
    }

    /**
     * Breaks the client's connection at the COMMIT of the next transaction that sends {@code marker}. PostgreSQL gets
     * that COMMIT if it {@code arrives}, and otherwise is left waiting for it, with the transaction's locks.
     */
    public void loseCommit(String marker, boolean arrives) {
        loss.set(new Loss(marker, arrives));
    }

    private void acceptAll() {
        try {
            while (true) {
                Socket client = listener.accept();
                sockets.add(client);
                try {
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
                    sockets.add(server);
                    String source = client.getInetAddress().getHostAddress();
                    inBackground(() -> pass(client, server, source));
                    inBackground(() -> pass(server, client, source));
                } catch (IOException nobodyListens) {
                    close(client);
                }
            }
        } catch (IOException closed) {
            sockets.forEach(this::close);
        }
    }

    private void pass(Socket from, Socket to, String source) {
        byte[] buffer = new byte[1 << 16];
        Loss armed = null;
        try {
            to.setTcpNoDelay(true);
            for (int count = from.getInputStream().read(buffer);
                    count >= 0;
                    count = from.getInputStream().read(buffer)) {
                awaitPassage(source);
                Loss wanted = loss.get();
                String text = wanted == null && armed == null
                        ? ""
                        : new String(buffer, 0, count, StandardCharsets.ISO_8859_1);
                if (armed != null && text.contains("COMMIT")) {
                    close(from);
                    to.getOutputStream().write(buffer, 0, armed.arrives() ? count : 0);
                    return;
                } else if (wanted != null && text.contains(wanted.marker())) {
                    armed = loss.getAndSet(null);
                }
                to.getOutputStream().write(buffer, 0, count);
            }
        } catch (IOException oneEndLeft) {
            close(from);
        }
        awaitPassage(source);
        close(from);
        close(to);
    }

    private void awaitPassage(String source) {
        while (held.test(source) && !listener.isClosed()) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    private void close(Socket socket) {
        try (socket) {
            sockets.remove(socket);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "proxy");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
