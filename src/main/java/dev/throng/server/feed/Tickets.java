package dev.throng.server.feed;

import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.web.Problem;
import java.lang.ref.WeakReference;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Passes that let a client with no token watch one view. They live in memory, so a restart ends them. Thread-safe. */
@Component
class Tickets {
    private static final int MOST_TICKETS = 100_000;
    private static final int RANDOM_BYTES = 24;

    private final SecureRandom random = new SecureRandom();
    private final long lifetimeNanos;
    /** Oldest first. */
    private final Map<String, Grant> grants = new LinkedHashMap<>();

    /** It names the world itself, so that it opens no later world of the same name. */
    private record Grant(WeakReference<LiveWorld> world, View view, long issuedAt) {}

    Tickets(FeedSettings settings) {
        lifetimeNanos = settings.ticketLifetime().toNanos();
    }

    synchronized String issue(LiveWorld world, View view) {
        dropExpired();
        if (grants.size() >= MOST_TICKETS) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS, MOST_TICKETS + " tickets are in force; wait for some to expire");
        }
        byte[] secret = new byte[RANDOM_BYTES];
        random.nextBytes(secret);
        String ticket = Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        grants.put(ticket, new Grant(new WeakReference<>(world), view, System.nanoTime()));
        return ticket;
    }

    /** The view that a ticket grants in a world, or a 401 that does not tell whether the world exists. */
    synchronized View redeem(String ticket, @Nullable LiveWorld world) {
        dropExpired();
        Grant grant = grants.get(ticket);
        if (grant == null || world == null || !grant.world().refersTo(world)) {
            throw new Problem(HttpStatus.UNAUTHORIZED, "the ticket has expired, or is not one of this world's");
        }
        return grant.view();
    }

    private void dropExpired() {
        long now = System.nanoTime();
        Iterator<Grant> oldestFirst = grants.values().iterator();
        while (oldestFirst.hasNext() && now - oldestFirst.next().issuedAt() >= lifetimeNanos) {
            oldestFirst.remove();
        }
    }
}
