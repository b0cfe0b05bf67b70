package dev.throng.server.cluster;

import static dev.throng.server.cluster.JarCluster.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.server.Http;
import dev.throng.server.cluster.JarCluster.Jar;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.store.Rig;
import dev.throng.server.store.TestPostgres;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays games on three packaged jars while something fails, {@code -Dcluster.rounds} times. The faults take turns, from
 * the one that {@code -Dcluster.first} names.
 */
@EnabledOnOs(OS.LINUX)
class ClusterCrashIT {
    private static final int ROUNDS = Integer.getInteger("cluster.rounds", System.getenv("CI") == null ? 0 : 4);
    private static final Fault FIRST = Fault.valueOf(System.getProperty("cluster.first", "KILL_OLDEST"));
    private static final int GAMES = 4;

    private enum Fault {
        KILL_OLDEST,
        FREEZE,
        RESTART_DATABASE,
        CUT_FROM_ALL,
        TERMINATE,
        CUT_FROM_MEMBERS,
        CUT_FROM_STORE,
        FREEZE_BRIEFLY,
        KILL
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Random random = new Random(1);

    @TempDir
    private Path folder;

    private JarCluster cluster;
    private List<AuditedGame> games;

    @Test
    void nothingIsLostDoubledOrStale() throws Exception {
        assumeTrue(ROUNDS > 0, "it takes minutes, so it runs with CI=true or -Dcluster.rounds");
        // A short history means frequent snapshots, so that faults also land while one is written.
        cluster = new JarCluster(folder, true, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dthrong.history=4s");
        try (Rig twins = new Rig(folder.resolve("twins"))) {
            cluster.startAll();
            define(twins, "brawler", Rig.BRAWLER);
            define(twins, "token", "{}");
            for (int round = 0; round < ROUNDS; round++) {
                play(round, Fault.values()[(FIRST.ordinal() + round) % Fault.values().length], twins);
            }
        } catch (Exception | AssertionError e) {
            System.out.println(cluster.logs());
            throw e;
        } finally {
            threads.shutdownNow();
            cluster.close();
        }
    }

    private void define(Rig twins, String archetype, String text) {
        twins.putArchetype(archetype, text);
        cluster.jars.get(0).api.put("/archetypes/" + archetype, text).expect(201);
    }

    private void play(int round, Fault fault, Rig twins) throws Exception {
        long start = System.nanoTime();
        List<Http> members = cluster.jars.stream().map(jar -> jar.api).toList();
        games = new ArrayList<>();
        for (int i = 0; i < GAMES; i++) {
            games.add(new AuditedGame("game-" + i, members));
            games.get(i).start(threads, (i + round) % 2 == 0);
        }
        Jar victim = fault == Fault.KILL_OLDEST ? cluster.oldest() : cluster.jars.get(random.nextInt(3));
        await("the victim has its share", () -> !cluster.worldsOf(victim).isEmpty());
        games.forEach(AuditedGame::awaitProgress);
        Thread.sleep(random.nextInt(1500));

        inflict(fault, victim);

        games.forEach(AuditedGame::awaitProgress);
        assertThat(cluster.othersThan(victim)).as("the other members").allMatch(Jar::isRunning);
        assertThat(cluster.logs()).doesNotContain(TestPostgres.PASSWORD, "OutOfMemoryError", "could not be restored");
        cluster.startAll();
        for (AuditedGame game : games) {
            game.audit(twins);
        }
        System.out.printf(
                "Round %d, %s: %d batches, %d retries, %d events, %.0f s%n",
                round + 1,
                fault,
                games.stream().mapToInt(AuditedGame::acknowledged).sum(),
                games.stream().mapToInt(game -> game.retries.get()).sum(),
                games.stream().mapToInt(AuditedGame::eventCount).sum(),
                (System.nanoTime() - start) / 1e9);
    }

    private void inflict(Fault fault, Jar victim) throws Exception {
        switch (fault) {
            case KILL, KILL_OLDEST -> victim.program.close();
            case TERMINATE -> {
                victim.program.stop();
                assertThat(cluster.worldsOf(victim)).isEmpty();
            }
            case FREEZE_BRIEFLY -> {
                victim.signal("STOP");
                Thread.sleep(1000);
                victim.signal("CONT");
            }
            case RESTART_DATABASE -> {
                cluster.postgres.stop();
                for (Jar jar : cluster.jars) {
                    jar.api.get("/worlds/game-0").expect(503);
                }
                // Now and then for longer than members wait for one that is silent.
                Thread.sleep(random.nextInt(13_000));
                cluster.postgres.start();
            }
            case FREEZE -> {
                victim.signal("STOP");
                awaitFailover(victim);
                victim.signal("CONT");
                awaitExit(victim);
            }
            case CUT_FROM_MEMBERS, CUT_FROM_STORE, CUT_FROM_ALL -> cutOff(fault, victim);
        }
    }

    private void cutOff(Fault fault, Jar victim) throws Exception {
        try (Follower onTheVictim =
                new Follower(victim.api, cluster.worldsOf(victim).get(0), "rate=1", frame -> {})) {
            if (fault != Fault.CUT_FROM_STORE) {
                victim.cutFromMembers();
            }
            if (fault != Fault.CUT_FROM_MEMBERS) {
                victim.cutFromStore();
            }
            awaitFailover(victim);
            await("the victim has closed its sockets", onTheVictim.ended::isDone);
        }
        cluster.heal();
        awaitExit(victim);
    }

    /** Changes the moved worlds too, so that what the victim holds of them is stale. */
    private void awaitFailover(Jar victim) {
        await("the victim has lost its worlds", () -> cluster.worldsOf(victim).isEmpty());
        Http survivor = cluster.othersThan(victim).get(0).api;
        games.forEach(game -> game.sendThrough(survivor));
    }

    private static void awaitExit(Jar victim) throws InterruptedException {
        assertThat(victim.program.awaitExit()).isEqualTo(VitalThreads.EXIT_STATUS);
    }
}
