package dev.throng.server.cluster;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.server.api.WorldRequests;
import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.store.Member;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldStore;
import dev.throng.server.web.Problem;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.Worlds;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Sends each request to the member that runs its world. The store is asked every time, so a member that has lost a world
 * serves nothing stale, and one request sees every archetype that was saved before it.
 */
final class WorldRouter implements HandlerInterceptor {
    private static final Duration TIMEOUT = Duration.ofSeconds(4);
    private static final long RETRY_MILLIS = 25;

    /** {@code world} is 0 if there is none of the name, and {@code member} if nobody runs it. */
    private record Location(long libraryChange, long world, long epoch, long member, String url) {}

    private final long self;
    private final ClusterPeers peers;
    private final Worlds worlds;
    private final WorldStore store;
    private final Archetypes archetypes;
    private final ServerLimits limits;

    WorldRouter(
            Member self,
            ClusterPeers peers,
            Worlds worlds,
            WorldStore store,
            Archetypes archetypes,
            ServerLimits limits) {
        this.self = self.id();
        this.peers = peers;
        this.worlds = worlds;
        this.store = store;
        this.archetypes = archetypes;
        this.limits = limits;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException, InterruptedException {
        String route = request.getMethod() + " " + request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
        String name = worldOf(route, request);
        if (name == null || !Types.isName(name)) {
            if (route.matches(".* /api/v1/(archetypes|worlds).*")) {
                archetypes.catchUp();
            }
            return true;
        }
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (true) {
            Location found = locate(name);
            if (isHere(name, found)) {
                archetypes.catchUpTo(found.libraryChange());
                return true;
            } else if (found.member() != self && Forwarder.isForwarded(request)) {
                response.setStatus(Forwarder.NOT_HERE);
                return false;
            } else if (found.member() != self
                    && found.member() != 0
                    && peers.forwarder().forward(request, response, found.member(), found.url())) {
                return false;
            } else if (System.nanoTime() - deadline > 0) {
                return giveUp(route, name, found, response);
            }
            if (found.member() == 0) {
                peers.shards().wake(name);
            }
            Thread.sleep(RETRY_MILLIS);
        }
    }

    /** The world whose member must answer, if any. A snapshot's upload makes a world, and a fork reads one. */
    private @Nullable String worldOf(String route, HttpServletRequest request) {
        if (route.equals("POST /api/v1/worlds")) {
            return WorldRequests.originOf(RequestBody.of(request, limits));
        }
        return !route.equals("PUT /api/v1/worlds/{world}/snapshot")
                        && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE)
                                instanceof Map<?, ?> variables
                ? (String) variables.get("world")
                : null;
    }

    private Location locate(String name) {
        return store.database()
                .read(sql -> sql.queryForObject(
                        "SELECT c.last_number, w.id, w.epoch, m.id, COALESCE(m.url, '') FROM counter c LEFT JOIN world w ON w.name = ?"
                                + " LEFT JOIN member m ON m.id = w.member_id WHERE c.name = 'library'",
                        (row, index) -> new Location(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getString(5)),
                        name));
    }

    /** Any member can say that there is no such world. */
    private boolean isHere(String name, Location found) {
        LiveWorld held = worlds.peek(name);
        if (held == null) {
            return found.world() == 0;
        }
        StoredWorld stored = held.identity().stored();
        if (found.member() == self && (stored == null || stored.epoch() == found.epoch())) {
            return true;
        }
        peers.ownership().dropIfLost(name);
        return false;
    }

    /** A world that no member has the memory for can still be deleted. */
    private boolean giveUp(String route, String name, Location found, HttpServletResponse response) {
        if (route.equals("DELETE /api/v1/worlds/{world}") && store.deleteUnowned(found.world())) {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            return false;
        }
        throw new Problem(
                HttpStatus.SERVICE_UNAVAILABLE,
                "world " + Spelling.quote(name)
                        + (found.member() == 0
                                ? " is moving, or is waiting for a member with the memory to run it"
                                : " is on a member that does not answer")
                        + "; try again");
    }
}
