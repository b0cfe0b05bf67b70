package dev.throng.server.cluster.forward;

import dev.throng.engine.document.Limits;
import dev.throng.server.feed.RelayedSockets;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.security.Role;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.http.HttpStatus;

/**
 * Counts and limits the sockets that this member passes on. The worlds' members count their own sockets, but those of
 * all of them together could take every connection here. Thread-safe.
 */
public final class SocketRelays implements RelayedSockets {
    /** The client's socket, and about 32 kB for the one to the world's member. */
    static final long BYTES_PER_RELAY = ServerLimits.BYTES_PER_SOCKET + (32 << 10);

    private final List<SocketRelay> relays = new CopyOnWriteArrayList<>();
    private final MemoryBudget budget;
    private final int most;

    SocketRelays(ServerLimits limits, MemoryBudget budget) {
        this.budget = budget;
        most = (int) Math.min(limits.feedClients(), limits.feedMemory() / BYTES_PER_RELAY);
    }

    /** A relay that counts until it has ended. Throws a 429 if there is no room for it. */
    synchronized SocketRelay admit(HttpServletRequest request) {
        if (relays.size() >= (request.getParameter("ticket") == null ? most : ServerLimits.forTickets(most))) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "this member passes on no more sockets: "
                            + Limits.past(most, "clients", "feed-clients")
                            + ", of which a tenth is kept for token holders");
        }
        Reservation memory = budget.open(MemoryBudget.Use.VIEW);
        if (!memory.tryResize(BYTES_PER_RELAY)) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "this member has no memory to pass on another socket; connect again later, or raise -Xmx");
        }
        SocketRelay relay = new SocketRelay(Role.of(request.getUserPrincipal()));
        relays.add(relay);
        relay.whenEnded(() -> {
            memory.close();
            relays.remove(relay);
        });
        return relay;
    }

    /** Nobody has checked the ticket of a relay that is still opening, so it must not push a client out. */
    @Override
    public List<? extends Socket> open() {
        return relays.stream().filter(SocketRelay::isOpen).toList();
    }
}
