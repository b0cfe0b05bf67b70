package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.Reply;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/**
 * Sends one world numbered batches, from any number of threads, and keeps the books on them. Each batch spawns a token
 * that carries its number, and takes one hit point from agent 1.
 */
final class CrashClient {
    static final long LEDGER_HP = 1_000_000;

    private final String world;
    private final AtomicLong lastNumber = new AtomicLong();
    private final Set<Long> unanswered = ConcurrentHashMap.newKeySet();
    private final Map<Long, JsonNode> replies = new ConcurrentHashMap<>();
    private final AtomicLong latestTick = new AtomicLong();

    /** Seen since the last audit, by one thread. */
    private final List<JsonNode> events = new ArrayList<>();

    private long auditedEvents;
    private int retried;
    private int foundApplied;

    CrashClient(String world) {
        this.world = "/worlds/" + world;
    }

    /** Throws {@link UncheckedIOException} if the server dies first, as do the other requests. */
    void sendNext(Http api) {
        long number = lastNumber.incrementAndGet();
        unanswered.add(number);
        acknowledge(number, send(api, number));
    }

    void step(Http api) {
        saw(api.post(world + "/step", "{\"ticks\": 7}").expect(200).json());
    }

    void watch(Http api) {
        eventsAfter(api, auditedEvents + events.size()).forEach(events::add);
        saw(api.get(world).expect(200).json());
    }

    private JsonNode send(Http api, long number) {
        Reply reply =
                api.withHeader("Idempotency-Key", "batch-" + number).post(world + "/commands", """
                {"commands": [{"op": "spawn", "archetype": "token", "blackboard": {"number": %d}},
                              {"op": "damage", "agent": 1, "amount": 1}]}""".formatted(number));
        return reply.expect(200).json();
    }

    private void acknowledge(long number, JsonNode reply) {
        replies.put(number, reply);
        unanswered.remove(number);
        saw(reply);
    }

    private void saw(JsonNode reply) {
        latestTick.accumulateAndGet(reply.get("tick").asLong(), Math::max);
    }

    /** Checks a restarted server against all that the dead one said, and sends again what it left unanswered. */
    void audit(Http api) {
        assertThat(api.get(world).expect(200).json().get("tick").asLong()).isGreaterThanOrEqualTo(latestTick.get());
        auditEvents(api);
        Map<Long, Long> survivors = tokens(api);
        assertThat(survivors).as("acknowledged tokens").containsAllEntriesOf(acknowledgedTokens());

        replies.keySet().stream()
                .max(Long::compare)
                .ifPresent(last ->
                        assertThat(send(api, last)).as("the reply to a retry").isEqualTo(replies.get(last)));
        for (long number : List.copyOf(unanswered)) {
            retried++;
            foundApplied += survivors.containsKey(number) ? 1 : 0;
            acknowledge(number, send(api, number));
        }

        assertThat(tokens(api).entrySet().equals(acknowledgedTokens().entrySet()))
                .as("one token for each batch, and no others")
                .isTrue();
        assertThat(api.get(world + "/agents/1").expect(200).json().get("hp").asLong())
                .isEqualTo(LEDGER_HP - lastNumber.get());
    }

    private void auditEvents(Http api) {
        List<JsonNode> now = new ArrayList<>();
        while (now.size() < events.size()) {
            JsonNode page = eventsAfter(api, auditedEvents + now.size());
            assertThat(page)
                    .as("the events after %d", auditedEvents + now.size())
                    .isNotEmpty();
            page.forEach(now::add);
        }
        assertThat(now.subList(0, events.size())).isEqualTo(events);
        auditedEvents += events.size();
        events.clear();
    }

    private JsonNode eventsAfter(Http api, long seq) {
        JsonNode page =
                api.get(world + "/events?limit=10000&after=" + seq).expect(200).json();
        assertThat(page.get("missed").asBoolean()).isFalse();
        return page.get("events");
    }

    private Map<Long, Long> acknowledgedTokens() {
        Map<Long, Long> ids = new HashMap<>();
        replies.forEach((number, reply) ->
                ids.put(number, reply.requiredAt("/results/0/ids/0").asLong()));
        return ids;
    }

    /** The id of each number's token. */
    private Map<Long, Long> tokens(Http api) {
        Map<Long, Long> ids = new HashMap<>();
        long after = 1; // past the agent that counts the damage
        JsonNode page;
        do {
            page = api.get(world + "/agents?archetype=token&limit=10000&after=" + after)
                    .expect(200)
                    .json()
                    .get("agents");
            for (JsonNode token : page) {
                after = token.get("id").asLong();
                assertThat(ids.put(token.requiredAt("/blackboard/number").asLong(), after))
                        .as("an earlier token of the same batch")
                        .isNull();
            }
        } while (!page.isEmpty());
        return ids;
    }

    int acknowledged() {
        return replies.size();
    }

    @Override
    public String toString() {
        return "%s: %d batches, of which %d were cut off and %d of those had applied; %d events"
                .formatted(world, replies.size(), retried, foundApplied, auditedEvents);
    }
}
