package dev.throng.server.store;

import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.Http;
import dev.throng.server.Program;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Kills the packaged jar with SIGKILL under concurrent commands, {@code -Dcrash.rounds} times. */
class CrashIT {
    private static final int ROUNDS = Integer.getInteger("crash.rounds", 5);
    private static final String WORLD = """
            {name: %s, seed: 3, tick_rate: 60, clock: %s, durable: %s,
             walls: [[{x: 2, y: -2}, {x: 3, y: -2}, {x: 3, y: 2}, {x: 2, y: 2}]],
             spawns: [{archetype: token, hp: %4$d, max_hp: %4$d, position: {x: 900, y: 900}},
                      {archetype: brawler, count: 5, spread: 6, team: red, invulnerable: true},
                      {archetype: brawler, count: 5, spread: 6, team: blue, invulnerable: true}]}""";

    private final CrashClient live = new CrashClient("live");
    private final CrashClient stepped = new CrashClient("stepped");
    private final AtomicLong lastRevision = new AtomicLong();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Random random = new Random(1);

    @TempDir
    private Path folder;

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    @Test
    void nothingAcknowledgedIsLost() throws Exception {
        Files.createDirectory(folder.resolve("config"));
        for (int round = 0; round <= ROUNDS; round++) {
            // A short history means frequent snapshots, so that kills also land while one is written.
            try (Program server = Program.throng(folder, "--server.port=0", "--throng.history=1s")) {
                Http api = Http.at(server.awaitServer().resolve("/api/v1"));
                if (round == 0) {
                    populate(api);
                }
                audit(api);
                if (round < ROUNDS) {
                    killUnderLoad(server, api);
                } else {
                    assertThatTheUntouchedWorldRanAsIfNothingHappened(api);
                }
                assertThat(server.output()).doesNotContain("WARN", "ERROR");
            }
        }
        System.out.printf("%d kills. %s. %s.%n", ROUNDS, live, stepped);
    }

    private void populate(Http api) {
        api.yaml().put("/archetypes/brawler", Rig.BRAWLER).expect(201);
        api.yaml().put("/archetypes/token", "blackboard: {number: 0}").expect(201);
        revise(api);
        create(api, "live", "realtime", true);
        create(api, "stepped", "manual", true);
        create(api, "untouched", "realtime", true);
    }

    private static void create(Http api, String name, String clock, boolean durable) {
        api.yaml()
                .post("/worlds", WORLD.formatted(name, clock, durable, CrashClient.LEDGER_HP))
                .expect(201);
    }

    private void revise(Http api) {
        lastRevision.set(
                api.put("/archetypes/draft", "{}").json().get("revision").asLong());
    }

    private void audit(Http api) {
        live.audit(api);
        stepped.audit(api);
        long revision =
                api.get("/archetypes/draft").expect(200).json().get("revision").asLong();
        assertThat(revision).isBetween(lastRevision.get(), lastRevision.get() + 1);
        lastRevision.set(revision);
    }

    private void killUnderLoad(Program server, Http api) throws Exception {
        int before = live.acknowledged();
        List<Future<?>> clients = Stream.<Runnable>of(
                        () -> live.sendNext(api),
                        () -> live.sendNext(api),
                        () -> live.sendNext(api),
                        () -> live.watch(api),
                        () -> stepped.sendNext(api),
                        () -> stepped.sendNext(api),
                        () -> {
                            stepped.step(api);
                            stepped.watch(api);
                        },
                        () -> revise(api))
                .<Future<?>>map(request -> threads.submit(() -> repeatUntilCutOff(request)))
                .toList();
        eventually(() -> live.acknowledged() > before || clients.stream().anyMatch(Future::isDone));
        Thread.sleep(random.nextInt(1500));
        boolean allWereSending = clients.stream().noneMatch(Future::isDone);
        server.close();
        for (Future<?> client : clients) {
            client.get();
        }
        assertThat(allWereSending).as("every client was sending until the kill").isTrue();
    }

    private static void repeatUntilCutOff(Runnable request) {
        assertThatThrownBy(() -> Stream.generate(() -> request).forEach(Runnable::run))
                .isInstanceOf(UncheckedIOException.class);
    }

    private static void assertThatTheUntouchedWorldRanAsIfNothingHappened(Http api) {
        JsonNode untouched = api.patch("/worlds/untouched", "{\"clock\": \"manual\"}")
                .expect(200)
                .json();
        create(api, "twin", "manual", false);
        for (long left = untouched.get("tick").asLong(); left > 0; left -= 10_000) {
            api.post("/worlds/twin/step", "{\"ticks\": " + Math.min(left, 10_000) + "}")
                    .expect(200);
        }
        assertThat(api.get("/worlds/untouched/checksum").expect(200).json())
                .isEqualTo(api.get("/worlds/twin/checksum").json());
    }
}
