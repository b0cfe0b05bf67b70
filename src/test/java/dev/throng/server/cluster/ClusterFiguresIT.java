package dev.throng.server.cluster;

import static dev.throng.server.cluster.JarCluster.answered;
import static dev.throng.server.cluster.JarCluster.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.cluster.JarCluster.Jar;
import dev.throng.server.store.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints a cluster's figures, from three packaged jars with no proxy between them, and realtime worlds of 1,000 agents.
 * {@code -Dcluster.figures} is how often each way of stopping a member is timed.
 */
@EnabledIfSystemProperty(named = "cluster.figures", matches = "\\d+")
class ClusterFiguresIT {
    private static final int SAMPLES = Integer.getInteger("cluster.samples", 2000);
    private static final int COMMANDS_PER_SECOND = 20;

    /** A whole number of the periods in which a world is saved. */
    private static final int COUNTING_SECONDS = Integer.getInteger("cluster.seconds", 60);

    @TempDir
    private Path folder;

    private JarCluster cluster;
    private long keys;

    @Test
    void measure() throws Exception {
        try (JarCluster started = new JarCluster(folder, false, "-Xmx1g")) {
            cluster = started;
            cluster.startAll();
            Http api = cluster.jars.get(0).api;
            api.put("/archetypes/brawler", Rig.BRAWLER).expect(201);
            Writes idle = countWrites(() -> {});
            print("No world: %s", idle);
            create(api, "a");
            Jar owner = ownerOf("a");
            Jar other = cluster.othersThan(owner).get(0);
            timeCommands(owner, other);
            timeFrames(owner, other);
            print("A world with no commands adds: %s", countWrites(() -> {}).less(idle));
            long start = System.nanoTime();
            Writes commanded = countWrites(() -> command(owner.api, "a"));
            // A slow machine falls short of the rate that was asked for.
            double rate = COUNTING_SECONDS * (double) COMMANDS_PER_SECOND / ((System.nanoTime() - start) / 1e9);
            print("A world with %.1f keyed commands a second adds: %s", rate, commanded.less(idle));
            create(api, "b");
            create(api, "c");
            for (int round = 0; round < Integer.getInteger("cluster.figures"); round++) {
                for (boolean kills : List.of(true, false)) {
                    timeStop(kills, true);
                    timeStop(kills, false);
                }
            }
        } catch (Exception | AssertionError e) {
            System.out.println(cluster == null ? "" : cluster.logs());
            throw e;
        }
    }

    private static void create(Http api, String name) {
        api.post("/worlds", """
                {name: %s, spawns: [{archetype: brawler, count: 500, spread: 150, team: red, invulnerable: true},
                                    {archetype: brawler, count: 500, spread: 150, team: blue, invulnerable: true}]}
                """.formatted(name)).expect(201);
    }

    private Jar ownerOf(String world) {
        return cluster.jars.stream()
                .filter(jar -> cluster.worldsOf(jar).contains(world))
                .findAny()
                .orElseThrow();
    }

    /** Gives the milliseconds until it was acknowledged, retries included. */
    private double command(Http api, String world) {
        Http keyed = api.withHeader("Idempotency-Key", "key-" + ++keys);
        long start = System.nanoTime();
        answered(() -> keyed.post(
                        "/worlds/" + world + "/commands", "commands: [{op: update, agent: 1, position: {x: 1, y: 2}}]"))
                .expect(200);
        return (System.nanoTime() - start) / 1e6;
    }

    private void timeCommands(Jar owner, Jar other) {
        List<Double> direct = new ArrayList<>();
        List<Double> forwarded = new ArrayList<>();
        for (int i = 0; i < 2 * SAMPLES; i++) {
            direct.add(command(owner.api, "a"));
            forwarded.add(command(other.api, "a"));
        }
        // The first half warms up.
        print("A command to the world's member: %s", spread(direct.subList(SAMPLES, 2 * SAMPLES)));
        print("A command through another: %s", spread(forwarded.subList(SAMPLES, 2 * SAMPLES)));
    }

    @SuppressWarnings("try") // the sockets only need to be open
    private void timeFrames(Jar owner, Jar other) {
        Map<Long, Long> direct = new ConcurrentHashMap<>();
        Map<Long, Long> relayed = new ConcurrentHashMap<>();
        int frames = SAMPLES / 2;
        try (Follower near = arrivals(owner, direct);
                Follower far = arrivals(other, relayed)) {
            await("the frames", () -> relayed.size() > frames);
        }
        List<Double> later = relayed.keySet().stream()
                .filter(direct::containsKey)
                .sorted()
                .skip(frames / 2)
                .map(tick -> (relayed.get(tick) - direct.get(tick)) / 1e6)
                .toList();
        print("A relayed frame (JSON, a view of radius 40) arrives later by: %s", spread(later));
    }

    private static Follower arrivals(Jar member, Map<Long, Long> byTick) {
        return new Follower(
                member.api,
                "a",
                "x=0&y=0&radius=40",
                frame -> byTick.put(frame.get("tick").asLong(), System.nanoTime()));
    }

    /** Each a second. Every transaction that writes takes one id. */
    private record Writes(double commits, double logBytes, double snapshots, double snapshotBytes) {
        Writes less(Writes other) {
            return new Writes(
                    commits - other.commits, logBytes - other.logBytes, snapshots - other.snapshots, snapshotBytes);
        }

        @Override
        public String toString() {
            return "%.1f commits, %.0f bytes of WAL and %.3f snapshots a second; a snapshot has %.0f bytes"
                    .formatted(commits, logBytes, snapshots, snapshotBytes);
        }
    }

    private Writes totals() {
        double[] totals = Stream.of(
                        "SELECT pg_snapshot_xmax(pg_current_snapshot())",
                        "SELECT pg_current_wal_insert_lsn() - '0/0'",
                        "SELECT COALESCE(MAX(seq), 0) FROM snapshot",
                        "SELECT COALESCE(SUM(length(content)), 0) FROM snapshot_chunk"
                                + " WHERE snapshot_seq = (SELECT MAX(seq) FROM snapshot)")
                .mapToDouble(query -> Double.parseDouble(cluster.query(query).get(0)))
                .toArray();
        return new Writes(totals[0], totals[1], totals[2], totals[3]);
    }

    private Writes countWrites(Runnable client) throws InterruptedException {
        Writes before = totals();
        long start = System.nanoTime();
        for (long i = 1; i <= (long) COUNTING_SECONDS * COMMANDS_PER_SECOND; i++) {
            client.run();
            TimeUnit.NANOSECONDS.sleep(start + i * 1_000_000_000 / COMMANDS_PER_SECOND - System.nanoTime());
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        Writes all = totals().less(before);
        return new Writes(all.commits / seconds, all.logBytes / seconds, all.snapshots / seconds, all.snapshotBytes);
    }

    /** The pause is the longest that a client of another member waits for a command. */
    private void timeStop(boolean kills, boolean oldest) throws Exception {
        await(
                "each member has a world",
                () -> cluster.jars.stream()
                        .noneMatch(jar -> cluster.worldsOf(jar).isEmpty()));
        Jar victim =
                oldest ? cluster.oldest() : cluster.othersThan(cluster.oldest()).get(0);
        String world = cluster.worldsOf(victim).get(0);
        Http api = cluster.othersThan(victim).get(0).api;
        for (int i = 0; i < SAMPLES / 10; i++) {
            command(api, world);
        }
        AtomicBoolean stopped = new AtomicBoolean();
        CompletableFuture<Double> pause = CompletableFuture.supplyAsync(() -> {
            double longest = 0;
            while (!stopped.get()) {
                longest = Math.max(longest, command(api, world));
            }
            return Math.max(longest, command(api, world));
        });
        if (kills) {
            victim.program.close();
        } else {
            victim.program.stop();
        }
        stopped.set(true);
        print(
                "%s of %s member: a pause of %.0f ms",
                kills ? "SIGKILL" : "SIGTERM", oldest ? "the coordinator's" : "another", pause.get());
        cluster.startAll();
    }

    private static String spread(List<Double> millis) {
        assertThat(millis).isNotEmpty();
        List<Double> sorted = new ArrayList<>(millis);
        Collections.sort(sorted);
        return "median %.2f ms, p99 %.2f ms"
                .formatted(sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 99 / 100));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(format.formatted(values));
    }
}
