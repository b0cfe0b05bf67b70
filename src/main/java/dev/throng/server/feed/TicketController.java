package dev.throng.server.feed;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.Worlds;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Lets a game's server give one of its players a view. */
@RestController
class TicketController {
    private static final Type<Fields> REQUEST =
            Shape.of(View.RADIUS, View.X, View.Y, View.Z, View.FOLLOW).asFields("ticket");

    private final Worlds worlds;
    private final Tickets tickets;
    private final FeedSettings settings;

    /** {@code expiresIn} is in seconds. */
    record Ticket(String ticket, long expiresIn) {}

    TicketController(Worlds worlds, Tickets tickets, FeedSettings settings) {
        this.worlds = worlds;
        this.tickets = tickets;
        this.settings = settings;
    }

    @PostMapping(path = "/api/v1/worlds/{world}/tickets", produces = MediaType.APPLICATION_JSON_VALUE)
    Ticket issueTicket(@PathVariable String world, RequestBody body) {
        LiveWorld live = worlds.get(world);
        Fields fields = body.read(REQUEST);
        View view = View.of(fields);
        if (view.isEverything()) {
            throw new InvalidDocumentException(
                    fields.place().key("radius", fields.place().line()),
                    "a ticket needs a 'radius', with 'follow' or with 'x' and 'y'");
        }
        return new Ticket(tickets.issue(live, view), settings.ticketLifetime().toSeconds());
    }
}
