package dev.throng.server.feed;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.security.Role;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import dev.throng.server.web.Query;
import dev.throng.server.web.SocketUpgrade;
import dev.throng.server.worlds.Worlds;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Checks a request for the feed like any other, so that a bad one gets a problem, and then upgrades it. */
@Hidden
@RestController
class FeedController {
    private static final Property<Admission.Encoding> FORMAT =
            Property.of("format", Types.choice(Admission.Encoding.class), "json", "How frames are written.");
    private static final Property<Long> AFTER =
            Property.optional("after", Types.whole(0, Long.MAX_VALUE), "The last event seen.");
    private static final Property<String> TICKET = Property.optional("ticket", Types.TEXT, "In place of a token.");
    private static final Shape QUERY =
            Shape.of(FORMAT, View.RATE, View.RADIUS, View.X, View.Y, View.Z, View.FOLLOW, AFTER, TICKET);

    /** A frame filters all events since the last by where the view is then, so a rare one would show the past. */
    private static final double LEAST_TICKET_RATE = 0.1;

    /** Apart, so that a crowd of players never takes the game's turn. */
    private final Handshakes ticketHandshakes = new Handshakes();

    private final Handshakes tokenHandshakes = new Handshakes();
    private final Worlds worlds;
    private final Feeds feeds;
    private final Tickets tickets;
    private final ServerLimits limits;

    FeedController(Worlds worlds, Feeds feeds, Tickets tickets, ServerLimits limits) {
        this.worlds = worlds;
        this.feeds = feeds;
        this.tickets = tickets;
        this.limits = limits;
    }

    @GetMapping("/api/v1/worlds/{world}/feed")
    void feed(@PathVariable String world, Query query, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Fields fields = query.read(QUERY);
        Handshakes handshakes = fields.has(TICKET) ? ticketHandshakes : tokenHandshakes;
        Admission admission = handshakes.inTurn(world, () -> admit(world, fields, Role.of(request.getUserPrincipal())));
        if (!SocketUpgrade.isAskedFor(request)) {
            throw new Problem(HttpStatus.BAD_REQUEST, "the feed is a WebSocket: connect with ws:// or wss://");
        }
        SocketUpgrade.to(new FeedSocket(admission, feeds, limits), request, response);
    }

    private Admission admit(String name, Fields query, @Nullable Role caller) {
        String ticket = query.find(TICKET);
        if (ticket == null && caller == null) {
            throw new Problem(HttpStatus.UNAUTHORIZED, "the feed needs a token or a ticket");
        }
        LiveWorld live = ticket == null ? worlds.get(name) : worlds.find(name);
        if (live == null) {
            worlds.requireNotElsewhere(name);
        }
        Grant grant = ticket == null ? null : tickets.redeem(ticket, live);
        View view = grant == null ? View.of(query) : grant.view();
        LiveWorld watched = Objects.requireNonNull(live);
        feeds.requireSocketFor(grant);
        double rate = query.getOr(View.RATE, Double.POSITIVE_INFINITY);
        Long after = query.find(AFTER);
        // Reading the last event now means that none is lost between the handshake and the first frame.
        return LiveWorld.await(watched.read(world -> new Admission(
                watched,
                world.tickRate(),
                ticket == null ? caller : null,
                grant,
                query.get(FORMAT),
                // The agent that a returning client followed may have despawned while it was away.
                after == null && ticket == null ? view.located(world) : view.tracking(world),
                grant == null ? rate : Math.max(rate, LEAST_TICKET_RATE),
                after == null ? world.events().lastSeq() : after)));
    }
}
