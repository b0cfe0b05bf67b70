package dev.throng.server.feed;

import dev.throng.engine.event.EventLog;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.security.Hmac;
import dev.throng.server.web.Problem;
import dev.throng.server.worlds.Peers;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Passes that let a client with no token watch one view. A ticket is a {@link Grant} and its end, signed, so any
 * member of a cluster can check it. A server alone signs with a new secret in each run. Thread-safe.
 */
@Component
class Tickets {
    private static final int GRANT_BYTES = 7 * Long.BYTES;

    /** How far into the world's past a new ticket reaches: enough for a player who lost a connection. */
    private static final int HISTORY_SECONDS = 15;

    private final SecureRandom random = new SecureRandom();

    private final String secret;
    private final long lifetimeMillis;

    Tickets(FeedSettings settings, Peers peers) {
        secret = peers.secret();
        lifetimeMillis = settings.ticketLifetime().toMillis();
    }

    /** {@code view} has a radius. Waits for the world. */
    String issue(LiveWorld world, View view) {
        long id = random.nextLong();
        Grant grant = LiveWorld.await(world.read(state -> new Grant(id, view.located(state), lastHidden(state))));
        return signed(encode(grant), world);
    }

    /** An event's number means the same after a restart and on any member, whatever their clocks say. */
    private static long lastHidden(World world) {
        long oldestTick = world.tick() - (long) HISTORY_SECONDS * world.tickRate();
        EventLog events = world.events();
        long low = events.lastDropped();
        long high = events.lastSeq();
        while (low < high) {
            long middle = low + (high - low + 1) / 2;
            if (events.get(middle).tick() < oldestTick) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private String encode(Grant grant) {
        View view = grant.view();
        Vec center = Objects.requireNonNull(view.center());
        ByteBuffer bytes = ByteBuffer.allocate(GRANT_BYTES)
                .putLong(System.currentTimeMillis() + lifetimeMillis)
                .putDouble(center.x())
                .putDouble(center.y())
                .putDouble(view.radius())
                .putLong(Objects.requireNonNullElse(view.follow(), 0L))
                .putLong(grant.id())
                .putLong(grant.lastHidden());
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
    }

    /** The signature covers the world's instance, so that the ticket opens no later world of the same name. */
    private String signed(String grant, LiveWorld world) {
        return grant + "." + Hmac.of(secret, "grant " + world.identity().label().instance() + " " + grant);
    }

    /** What a ticket grants in a world, or a 401 that does not tell whether the world exists. */
    Grant redeem(String ticket, @Nullable LiveWorld world) {
        String text = ticket.substring(0, Math.max(0, ticket.indexOf('.')));
        if (world != null
                && MessageDigest.isEqual(
                        signed(text, world).getBytes(StandardCharsets.UTF_8),
                        ticket.getBytes(StandardCharsets.UTF_8))) {
            ByteBuffer grant = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
            if (grant.getLong() > System.currentTimeMillis()) {
                Vec center = new Vec(grant.getDouble(), grant.getDouble());
                double radius = grant.getDouble();
                long follow = grant.getLong();
                return new Grant(
                        grant.getLong(), new View(center, radius, follow == 0 ? null : follow), grant.getLong());
            }
        }
        throw new Problem(HttpStatus.UNAUTHORIZED, "the ticket has expired, or is not one of this world's");
    }
}
