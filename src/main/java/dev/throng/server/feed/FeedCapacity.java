package dev.throng.server.feed;

import dev.throng.engine.document.Limits;
import dev.throng.server.security.Role;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Decides who gets a socket, and who loses one when sockets or memory run short. Lists of clients are oldest first. */
final class FeedCapacity {
    static final int SOCKETS_PER_TICKET = 4;

    /** What an open socket takes of the feed's memory just now. The role is null for a ticket. */
    record SocketSize(@Nullable Role role, long bytes, Runnable shed) {}

    /** The two roles that send commands count as one. */
    private static final Comparator<SocketSize> MOST_ENTITLED_FIRST = Comparator.comparing(
                    (SocketSize view) -> view.role() == Role.ADMIN ? Role.GAME : view.role(),
                    Comparator.nullsLast(Comparator.<Role>reverseOrder()))
            .thenComparingLong(SocketSize::bytes);

    private final int mostClients;
    private final int mostForTickets;
    private final long mostViewBytes;

    FeedCapacity(ServerLimits limits) {
        mostClients = limits.feedClients();
        mostForTickets = ServerLimits.forTickets(mostClients);
        mostViewBytes = limits.feedMemory();
    }

    /**
     * The client that must leave for a new one, or null if a socket is free. Throws a 429 if the new one must stay out.
     *
     * @param ticket the new client's, or null if it has a token
     */
    @Nullable
    Client displacedBy(@Nullable Grant ticket, List<Client> clients) {
        return ticket == null ? displacedByToken(clients) : displacedByTicket(ticket, clients);
    }

    private @Nullable Client displacedByToken(List<Client> clients) {
        if (clients.size() < mostClients) {
            return null;
        }
        return clients.stream()
                .filter(client -> client.admission().ticket() != null)
                .reduce((older, newer) -> newer)
                .orElseThrow(this::full);
    }

    /** A ticket's oldest socket gives way, since a lost connection can look open here for minutes. */
    private @Nullable Client displacedByTicket(Grant ticket, List<Client> clients) {
        List<Client> own = clients.stream()
                .filter(client -> ticket.equals(client.admission().ticket()))
                .toList();
        if (own.size() < SOCKETS_PER_TICKET && clients.size() < mostForTickets) {
            return null;
        }
        if (own.isEmpty()) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "the feed is full for tickets: a tenth of its " + mostClients
                            + " sockets (throng.limits.feed-clients) is kept for token holders");
        }
        return own.get(0);
    }

    Problem full() {
        return new Problem(
                HttpStatus.TOO_MANY_REQUESTS,
                "the feed is full: " + Limits.past(mostClients, "clients", "feed-clients"));
    }

    /**
     * The sockets that do not fit in the memory. The game's are served first, then viewers', then tickets', and
     * among each the small before the large. So nobody is closed for a view that could not be kept anyway.
     */
    List<SocketSize> pastMemory(List<SocketSize> views) {
        if (views.stream().mapToLong(SocketSize::bytes).sum() <= mostViewBytes) {
            return List.of();
        }
        List<SocketSize> past = new ArrayList<>();
        long free = mostViewBytes;
        for (SocketSize view : views.stream().sorted(MOST_ENTITLED_FIRST).toList()) {
            if (view.bytes() <= free) {
                free -= view.bytes();
            } else {
                past.add(view);
            }
        }
        return past;
    }
}
