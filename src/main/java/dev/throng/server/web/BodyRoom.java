package dev.throng.server.web;

import dev.throng.engine.document.Format;
import dev.throng.server.error.Refusal;
import dev.throng.server.settings.ServerLimits;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** A body takes tens of times its size to read. It must fit in the heap that worlds leave, where meshes take turns. */
@Component
public final class BodyRoom {
    // For each number or list: its value and place, what the mesh's reader makes of it, and YAML's own node.
    private static final int BYTES_PER_JSON_VALUE = 170;
    private static final int BYTES_PER_YAML_VALUE = 400;

    /** Two members of a cluster may each hold room while they wait for the other's. */
    private static final int PATIENCE_SECONDS = 20;

    private static final String HELD = BodyRoom.class.getName();

    private final ServerLimits limits;
    private final int megabytes;
    private final Semaphore room;

    BodyRoom(ServerLimits limits) {
        this.limits = limits;
        long heap = ServerLimits.heapForWorlds();
        megabytes = (int) (Math.max(heap / 4, heap - limits.memory().toBytes()) >> 20);
        room = new Semaphore(megabytes, true);
    }

    /** Reads any body. One with a mesh first waits for room, which it holds until the request ends. */
    public Body read(HttpServletRequest request) {
        if (request.getAttribute(HELD) == null) {
            admit(request);
        }
        return Body.of(request, limits);
    }

    private void admit(HttpServletRequest request) {
        boolean isYaml = Body.declaredFormat(request.getContentType()) == Format.YAML;
        byte[] bytes = Body.bytesOf(request, limits);
        long heap = valuesIn(bytes, isYaml) * (isYaml ? BYTES_PER_YAML_VALUE : BYTES_PER_JSON_VALUE);
        int needed = (int) (heap >> 20);
        if (needed > megabytes) {
            throw new Problem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "reading this body takes about %d MB of heap, and the server has %d MB beside"
                                    + " throng.limits.memory; give it more with -Xmx%s",
                            needed,
                            megabytes,
                            isYaml ? ", or send JSON, which takes less than half" : ""));
        }
        // Any other body may wait long for its world, and must hold nothing that others wait for.
        if (needed == 0 || !Body.takesLevel(request) || !Body.namesMesh(bytes)) {
            return;
        }
        try {
            if (!room.tryAcquire(needed, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new Refusal(Refusal.Kind.BUSY, "the server is reading other navmeshes; try again");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
        }
        request.setAttribute(HELD, true);
        RequestContextHolder.currentRequestAttributes()
                .registerDestructionCallback(HELD, () -> room.release(needed), RequestAttributes.SCOPE_REQUEST);
    }

    /** A value follows a comma, an opening bracket, or the dash of a YAML list. */
    private static long valuesIn(byte[] text, boolean isYaml) {
        long values = 0;
        for (int i = 1; i < text.length; i++) {
            byte mark = text[i - 1];
            if (mark == ',' || mark == '[' || mark == '{' || (isYaml && mark == '-' && text[i] <= ' ')) {
                values++;
            }
        }
        return values;
    }
}
