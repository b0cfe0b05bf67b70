package dev.throng.server.cluster;

import static dev.throng.server.cluster.JarCluster.answered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.server.Http;
import dev.throng.server.Reply;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.store.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.LongStream;
import tools.jackson.databind.JsonNode;

/**
 * One world with clients that send, step, read and watch through random members, and keep the books on all that they are
 * told. Each numbered batch spawns one token, and takes a hit point from agent 1.
 */
final class AuditedGame {
    private static final int FIRST_AGENTS = 11;
    private static final int STEP = 3;
    private static final int PAUSE_MILLIS = 300;
    private static final String WORLD = """
            {name: %s, seed: 3, clock: %s,
             spawns: [{archetype: token, hp: 1000000, max_hp: 1000000, position: {x: 900, y: 900}},
                      {archetype: brawler, count: 5, spread: 6, team: red, hp: 9999, max_hp: 9999},
                      {archetype: brawler, count: 5, spread: 6, team: blue, hp: 9999, max_hp: 9999}]}""";

    final String name;
    final AtomicInteger retries = new AtomicInteger();

    private final List<Http> members;

    /** So that a frozen member holds only one of the clients. */
    private final Map<Http, Semaphore> turns = new ConcurrentHashMap<>();

    private final AtomicLong lastNumber = new AtomicLong();
    private final Map<Long, JsonNode> replies = new ConcurrentHashMap<>();
    private final AtomicLong latestTick = new AtomicLong();
    private final List<Future<?>> clients = new ArrayList<>();

    // Guarded by this.
    private final List<JsonNode> events = new ArrayList<>();
    private boolean missed;

    private Future<?> watcher;
    private volatile boolean playing = true;

    AuditedGame(String name, List<Http> members) {
        this.name = name;
        this.members = members;
    }

    void start(ExecutorService threads, boolean realtime) {
        ask(api -> api.withHeader("Idempotency-Key", "make")
                        .post("/worlds", WORLD.formatted(name, realtime ? "realtime" : "manual")))
                .expect(201);
        AtomicLong steps = new AtomicLong();
        List<Runnable> requests = new ArrayList<>(List.of(this::sendNext, this::sendNext, this::read));
        if (!realtime) {
            requests.add(() -> step(steps.incrementAndGet()));
        }
        requests.forEach(request -> clients.add(threads.submit(repeating(request))));
        watcher = threads.submit(this::watch);
    }

    private Callable<Void> repeating(Runnable request) {
        return () -> {
            while (playing) {
                request.run();
                Thread.sleep(PAUSE_MILLIS);
            }
            return null;
        };
    }

    private Http anyMember() {
        return members.get(ThreadLocalRandom.current().nextInt(members.size()));
    }

    private Reply ask(Function<Http, Reply> request) {
        AtomicInteger attempts = new AtomicInteger();
        Reply reply = answered(() -> {
            Http api = anyMember();
            Semaphore turn = turns.computeIfAbsent(api, any -> new Semaphore(1));
            if (!turn.tryAcquire()) {
                throw new UncheckedIOException(new IOException("another client waits there"));
            }
            try {
                attempts.incrementAndGet();
                return request.apply(api);
            } finally {
                turn.release();
            }
        });
        retries.addAndGet(attempts.get() - 1);
        return reply;
    }

    private JsonNode get(String path) {
        return ask(api -> api.get("/worlds/" + name + path)).expect(200).json();
    }

    private JsonNode post(String key, String path, String body) {
        JsonNode reply = ask(api -> api.withHeader("Idempotency-Key", key).post("/worlds/" + name + path, body))
                .expect(200)
                .json();
        latestTick.accumulateAndGet(reply.get("tick").asLong(), Math::max);
        return reply;
    }

    private void sendNext() {
        long number = lastNumber.incrementAndGet();
        replies.put(number, send(number));
    }

    /** Sends a batch through this member alone. */
    void sendThrough(Http api) {
        long number = lastNumber.incrementAndGet();
        Http keyed = api.withHeader("Idempotency-Key", "batch-" + number);
        replies.put(
                number,
                answered(() -> keyed.post("/worlds/" + name + "/commands", batch(number)))
                        .expect(200)
                        .json());
    }

    private JsonNode send(long number) {
        return post("batch-" + number, "/commands", batch(number));
    }

    private static String batch(long number) {
        return """
                commands: [{op: spawn, archetype: token, position: {x: %d, y: 500}, spread: 0},
                           {op: damage, agent: 1, amount: 1}]""".formatted(number);
    }

    private void step(long number) {
        assertThat(post("step-" + number, "/step", "ticks: " + STEP).get("tick").asLong())
                .isEqualTo(STEP * number);
    }

    /** A read must show all that was acknowledged before it was sent. */
    private void read() {
        ask(api -> {
                    int tokens = replies.size();
                    long tick = latestTick.get();
                    Reply reply = api.get("/worlds/" + name);
                    if (reply.status() == 200 && !reply.json().get("restoring").asBoolean()) {
                        assertThat(reply.json().get("agent_count").asInt())
                                .isGreaterThanOrEqualTo(FIRST_AGENTS + tokens);
                        assertThat(reply.json().get("tick").asLong()).isGreaterThanOrEqualTo(tick);
                    }
                    return reply;
                })
                .expect(200);
    }

    private Void watch() throws Exception {
        while (true) {
            try (Follower follower = new Follower(anyMember(), name, "rate=5&after=" + lastEvent(), this::take)) {
                follower.ended.get();
            }
            Thread.sleep(PAUSE_MILLIS);
        }
    }

    private synchronized void take(JsonNode frame) {
        missed |= frame.path("missed").asBoolean(false);
        frame.path("events").forEach(events::add);
    }

    private synchronized long lastEvent() {
        return events.isEmpty() ? 0 : events.get(events.size() - 1).get("seq").asLong();
    }

    synchronized int eventCount() {
        return events.size();
    }

    int acknowledged() {
        return replies.size();
    }

    /** Waits for a batch that has not been sent yet to be acknowledged. */
    void awaitProgress() {
        long last = lastNumber.get();
        JarCluster.await(
                name + " goes on",
                () -> replies.keySet().stream().anyMatch(number -> number > last)
                        || clients.stream().anyMatch(Future::isDone));
    }

    /** Ends the game, and plays it again in {@code twins}, where nothing fails. */
    void audit(Rig twins) throws Exception {
        playing = false;
        for (Future<?> client : clients) {
            client.get();
        }
        ask(api -> api.patch("/worlds/" + name, "clock: manual")).expect(200);
        for (long number = lastNumber.get(); number > 0; number -= 7) {
            assertThat(send(number)).as("the reply to a retry").isEqualTo(replies.get(number));
        }
        auditEvents();
        JsonNode end = get("/checksum");
        assertThat(end.get("checksum").asString())
                .as("the checksum of " + name)
                .isEqualTo(twinsChecksum(twins, end.get("tick").asLong()));
        assertThat(ask(api -> api.delete("/worlds/" + name)).status()).isIn(204, 404);
    }

    private void auditEvents() {
        List<JsonNode> kept = new ArrayList<>();
        JsonNode page;
        do {
            page = get("/events?limit=10000&after=" + kept.size()).get("events");
            page.forEach(kept::add);
        } while (!page.isEmpty());
        JarCluster.await(name + "'s watcher has event " + kept.size(), () -> lastEvent() >= kept.size());
        watcher.cancel(true);
        synchronized (this) {
            assertThat(missed).isFalse();
            assertThat(events.stream().map(event -> event.get("seq").asLong()))
                    .isEqualTo(LongStream.rangeClosed(1, kept.size()).boxed().toList());
            assertThat(events)
                    .map(AuditedGame::gistOf)
                    .isEqualTo(kept.stream().map(AuditedGame::gistOf).toList());
        }
    }

    /** The feed rounds numbers. */
    private static String gistOf(JsonNode event) {
        return event.get("tick") + " " + event.get("type") + " " + event.get("agent") + " " + event.get("source");
    }

    /** The replies alone say what the twin is sent, and when. */
    private String twinsChecksum(Rig twins, long lastTick) {
        LiveWorld twin = twins.create(WORLD.formatted(name, "manual, durable: false"));
        List<Long> numbers = new ArrayList<>(replies.keySet());
        numbers.sort(Comparator.comparing(this::tokenOf));
        for (long number : numbers) {
            stepTo(twin, replies.get(number).get("tick").asLong());
            assertThat(Rig.apply(twin, SpawnCommand.of("token", 1, new Vec(number, 500), 0, null)))
                    .isEqualTo(new Outcome.Done(List.of(tokenOf(number))));
            Rig.apply(twin, new DamageCommand(1, 1, null));
        }
        stepTo(twin, lastTick);
        String checksum = Rig.checksum(twin);
        twins.worlds.delete(name);
        return checksum;
    }

    private long tokenOf(long number) {
        return replies.get(number).requiredAt("/results/0/ids/0").asLong();
    }

    private static void stepTo(LiveWorld twin, long tick) {
        long ticks = tick - twin.status().tick();
        assertThat(ticks).as("the ticks between two replies").isNotNegative();
        if (ticks > 0) {
            Rig.step(twin, (int) ticks);
        }
    }
}
