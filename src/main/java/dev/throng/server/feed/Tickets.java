package dev.throng.server.feed;

import dev.throng.engine.space.Vec;
import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.security.Hmac;
import dev.throng.server.web.Problem;
import dev.throng.server.worlds.Peers;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Passes that let a client with no token watch one view. A ticket is that view and its end, signed, so any member of a
 * cluster can check it. A server alone signs with a new secret in each run. Thread-safe.
 */
@Component
class Tickets {
    private static final int GRANT_BYTES = 5 * Long.BYTES;

    private final String secret;
    private final long lifetimeMillis;

    Tickets(FeedSettings settings, Peers peers) {
        secret = peers.secret();
        lifetimeMillis = settings.ticketLifetime().toMillis();
    }

    /** {@code view} has a centre. */
    String issue(LiveWorld world, View view) {
        Vec center = Objects.requireNonNull(view.center());
        ByteBuffer grant = ByteBuffer.allocate(GRANT_BYTES)
                .putLong(System.currentTimeMillis() + lifetimeMillis)
                .putDouble(center.x())
                .putDouble(center.y())
                .putDouble(view.radius())
                .putLong(Objects.requireNonNullElse(view.follow(), 0L));
        return signed(Base64.getUrlEncoder().withoutPadding().encodeToString(grant.array()), world);
    }

    /** The signature covers the world's instance, so that the ticket opens no later world of the same name. */
    private String signed(String grant, LiveWorld world) {
        return grant + "."
                + Hmac.of(secret, "ticket " + world.identity().label().instance() + " " + grant);
    }

    /** The view that a ticket grants in a world, or a 401 that does not tell whether the world exists. */
    View redeem(String ticket, @Nullable LiveWorld world) {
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
                return new View(center, radius, follow == 0 ? null : follow);
            }
        }
        throw new Problem(HttpStatus.UNAUTHORIZED, "the ticket has expired, or is not one of this world's");
    }
}
