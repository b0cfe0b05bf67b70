package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What holds for a ticket on a server alone and through any member of a cluster. A {@code world} has a game's token. */
public final class TicketChecks {
    private static final String VIEW = "{follow: 1, radius: 5}";

    private TicketChecks() {}

    /** Gives the query that opens the feed with a new ticket. */
    public static String issue(Http world, String view) {
        return "ticket="
                + world.yaml()
                        .post("/tickets", view)
                        .expect(200)
                        .json()
                        .get("ticket")
                        .asString();
    }

    static void assertAnswers(Watcher watcher) {
        assertThat(watcher.send("{'type': 'ping'}").reply().get("type").asString())
                .isEqualTo("pong");
    }

    public static void assertLargeMessagesAreRefusedUnread(Http world) {
        try (Watcher player = new Watcher(Http.at(world.base()), issue(world, VIEW))) {
            assertLargeMessagesAreRefusedUnread(player);
        }
    }

    static void assertLargeMessagesAreRefusedUnread(Watcher watcher) {
        String start = "{'type': 'ping', 'id': 7";
        String largest = start + " ".repeat(4095 - start.length()) + "}";
        assertThat(watcher.send(largest).reply().get("type").asString()).isEqualTo("pong");
        assertThat(watcher.send(largest + " ").reply().get("status").asInt()).isEqualTo(413);

        String unfinished = start.replace('\'', '"') + ", \"pad\": \"" + "x".repeat(40_000);
        watcher.socket().sendText(unfinished, false).join();
        JsonNode error = watcher.reply();
        assertThat(error.get("id").asInt()).isEqualTo(7);
        assertThat(error.get("status").asInt()).isEqualTo(413);
        assertThat(error.get("message").asString()).contains("4096 bytes", "game token");

        watcher.socket().sendText("x".repeat(1 << 20) + "\"}", true).join();
        assertAnswers(watcher);
    }

    public static void assertAFifthSocketReplacesTheFirst(Http world) throws IOException {
        Http anonymous = Http.at(world.base());
        String ticket = issue(world, VIEW);
        try (Watcher neighbour = new Watcher(anonymous, issue(world, VIEW));
                SilentClient lost = new SilentClient(anonymous, ticket)) {
            List<Watcher> later = Stream.generate(() -> new Watcher(anonymous, ticket))
                    .limit(4)
                    .toList();

            assertThat(lost.ending()).startsWith("1008 a newer socket of the same ticket");
            later.forEach(TicketChecks::assertAnswers);
            assertAnswers(neighbour);
            assertThat(world.get("/stats").json().get("feed_clients").asInt()).isEqualTo(5);
            later.forEach(Watcher::close);
        }
    }

    /** The world still has its first events, which are more than 15 seconds older than the ticket. */
    public static void assertTheFirstEventsAreHidden(Http world, String ticket) {
        JsonNode first = world.get("/events?limit=1").json().at("/events/0");
        assertThat(first.get("seq").asInt()).isOne();
        try (Watcher player = new Watcher(Http.at(world.base()), "after=0&" + ticket)) {
            assertThat(player.replica.missed).isTrue();
            assertThat(player.replica.events)
                    .noneMatch(event -> event.get("tick").equals(first.get("tick")));
        }
    }
}
