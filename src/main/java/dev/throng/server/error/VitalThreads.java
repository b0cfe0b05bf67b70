package dev.throng.server.error;

import java.util.Arrays;
import java.util.Set;
import org.apache.tomcat.websocket.WsRemoteEndpointImplBase;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The threads that nothing replaces. Without one of them the server would look alive and serve nobody, so it ends the
 * process, and its supervisor can start it again. All that was acknowledged is on disk, as after any crash.
 */
public final class VitalThreads {
    public static final String JOURNAL = "throng-journal";
    public static final String CLUSTER = "throng-cluster";
    public static final String HEARTBEAT = "throng-heartbeat";
    public static final String LEASE = "throng-lease";
    public static final String WATCHDOG = "throng-watchdog";

    /** EX_SOFTWARE of sysexits.h. */
    public static final int EXIT_STATUS = 70;

    private static final Logger log = LoggerFactory.getLogger(VitalThreads.class);

    private VitalThreads() {}

    /** For a process that is nothing but the server. */
    public static void exitIfOneDies() {
        Thread.setDefaultUncaughtExceptionHandler((thread, cause) -> {
            boolean vital = isVital(thread.getName());
            if (!vital && isWriteAfterClose(cause)) {
                log.debug("A client left in the middle of a message", cause);
                return;
            }
            try {
                log.error(
                        vital ? "The server exits, because its thread {} died" : "The thread {} died",
                        thread.getName(),
                        cause);
            } finally {
                if (vital) {
                    // An orderly stop would wait for the thread.
                    Runtime.getRuntime().halt(EXIT_STATUS);
                }
            }
        });
    }

    /** Tomcat writes each part of a long text on a pooled thread, and throws there if the client has just gone. */
    private static boolean isWriteAfterClose(Throwable cause) {
        return (cause instanceof IllegalStateException || cause instanceof IllegalArgumentException)
                && Arrays.stream(cause.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(WsRemoteEndpointImplBase.class.getName())
                                && frame.getMethodName().equals("writeMessagePart"));
    }

    /** The last two are Tomcat's. */
    private static boolean isVital(String name) {
        return Set.of(JOURNAL, WATCHDOG, CLUSTER, HEARTBEAT, LEASE).contains(name)
                || name.endsWith("-Acceptor")
                || name.endsWith("-Poller");
    }
}
