package dev.throng.server.store;

import static dev.throng.server.store.Rig.BRAWLER;
import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.combat.HealCommand;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@ParameterizedClass
@EnumSource(TestStore.class)
class RewindTest {
    @Parameter
    TestStore store;

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aForkEqualsTheOriginalAtEveryTick(int seed) {
        Random random = new Random(seed);
        List<String> checksums = new ArrayList<>();
        for (int run = 0; run < 3; run++) { // each stop leaves a snapshot
            try (Rig rig = store.open(data)) {
                LiveWorld world = run == 0 ? rig.brawl("clock: manual") : rig.worlds.get("arena");
                for (int i = 0; i < 12; i++) {
                    while (random.nextBoolean()) {
                        apply(world, RandomCommands.next(random));
                    }
                    if (i == 6) {
                        rig.putArchetype("brawler", BRAWLER.replace("0.4", "0." + (run + 1)));
                    }
                    checksums.add(checksum(world));
                    step(world, 1);
                }
            }
        }

        try (Rig rig = store.open(data)) {
            checksums.add(checksum(rig.worlds.get("arena")));
            for (long tick = 0; tick < checksums.size(); tick++) {
                WorldStatus fork = rig.factory.fork("fork" + tick, "arena", tick, false, false, null);
                assertThat(fork.tick()).isEqualTo(tick);
                assertThat(fork.clock()).isEqualTo(ClockMode.MANUAL);
                assertThat(checksum(rig.worlds.get(fork.name()))).isEqualTo(checksums.get((int) tick));
            }
        }
    }

    @Test
    void aForkKeepsItsOldRevisionsAcrossARestart() {
        String then;
        try (Rig rig = store.open(data)) {
            LiveWorld world = rig.brawl("clock: manual");
            step(world, 3);
            then = checksum(world);
            step(world, 1);
            rig.putArchetype("brawler", "tree: {wait: 9}");
            rig.factory.fork("fork", "arena", 3L, null, false, null);
        }
        try (Rig rig = store.open(data)) {
            assertThat(checksum(rig.worlds.get("fork"))).isEqualTo(then);
        }
    }

    @Test
    void ticksOutsideTheHistoryAreRefused() {
        try (Rig rig = store.open(data)) {
            step(rig.brawl("clock: manual"), 5);
            step(rig.brawl("name: undurable, clock: manual, durable: false"), 5);

            assertRefused(
                    Refusal.Kind.INVALID, "ticks 0 to 5", () -> rig.factory.fork("f", "arena", 6L, null, false, null));
            assertRefused(
                    Refusal.Kind.INVALID, "ticks 0 to 5", () -> rig.factory.fork("f", "arena", -1L, null, false, null));
            assertRefused(
                    Refusal.Kind.INVALID,
                    "not durable",
                    () -> rig.factory.fork("f", "undurable", 4L, null, false, null));
            assertRefused(
                    Refusal.Kind.NOT_FOUND, "'nowhere'", () -> rig.factory.fork("f", "nowhere", 0L, null, false, null));
            assertThat(rig.factory.fork("f", "undurable", 5L, null, false, null).durable())
                    .isFalse();
        }
    }

    @Test
    void oldHistoryLeavesTheStore() {
        try (Rig rig = store.open(data, "history=1s")) {
            LiveWorld world = rig.brawl("clock: manual");
            AtomicInteger commands = new AtomicInteger();
            eventually(() -> {
                apply(world, new HealCommand(1, commands.incrementAndGet(), null));
                step(world, 40);
                return rig.number("SELECT MAX(seq) FROM snapshot") >= 4;
            });

            assertThat(rig.number("SELECT COUNT(*) FROM snapshot")).isEqualTo(2);
            assertThat(rig.number("SELECT COUNT(*) FROM snapshot_chunk")).isEqualTo(2);
            assertThat(rig.number("SELECT COUNT(*) FROM journal")).isLessThan(commands.get());
            assertRefused(
                    Refusal.Kind.INVALID,
                    "throng.history",
                    () -> rig.factory.fork("f", "arena", 0L, null, false, null));
            long recent = world.status().tick() - 30;
            assertThat(rig.factory.fork("f", "arena", recent, null, false, null).tick())
                    .isEqualTo(recent);
        }
    }

    @Test
    void anExportedWorldGoesOnTheSameInAServerWithoutItsArchetypes() throws IOException {
        try (Rig here = store.open(data.resolve("here"));
                Rig there = store.open(data.resolve("there"))) {
            LiveWorld original = here.brawl("clock: manual");
            step(original, 17);

            there.factory.importSnapshot("moved", new ByteArrayInputStream(here.export("arena")));

            for (LiveWorld world : List.of(original, there.worlds.get("moved"))) {
                assertThat(apply(world, spawn("brawler", 1))).isInstanceOf(Outcome.Done.class);
                step(world, 20);
            }
            assertThat(checksum(there.worlds.get("moved"))).isEqualTo(checksum(original));
        }
    }

    @Test
    void aFileAndAForkKeepTheDescriptionAndHotReloadOutsideTheChecksum() throws IOException {
        try (Rig rig = store.open(data)) {
            String plain = checksum(rig.brawl("name: plain, clock: manual"));
            rig.brawl("clock: manual, description: Rød 😀, hot_reload: false, durable: false");

            rig.factory.importSnapshot("moved", new ByteArrayInputStream(rig.export("arena")));
            rig.factory.importSnapshot("bare", new ByteArrayInputStream(rig.export("plain")));
            rig.factory.fork("fork", "arena", null, true, false, null);
            rig.putArchetype("brawler", "tree: {wait: 9}");

            assertThat(checksum(rig.worlds.get("moved"))).isEqualTo(plain);
        }
        try (Rig rig = store.open(data)) {
            assertThat(List.of("moved", "fork", "bare"))
                    .map(rig.worlds::get)
                    .allSatisfy(world -> step(world, 1))
                    .map(LiveWorld::status)
                    .extracting(WorldStatus::description, WorldStatus::hotReload)
                    .containsExactly(tuple("Rød 😀", false), tuple("Rød 😀", false), tuple("", true));
        }
    }

    @Test
    void aFileWhoseDescriptionPassesTheLimitIsRefused() throws IOException {
        try (Rig rig = store.open(data)) {
            Snapshot snapshot = LiveWorld.await(rig.brawl("clock: manual").read(World::snapshot));
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            SnapshotFormat.pack(snapshot, new WorldSettings("ø".repeat(8193), true), file);

            assertRefused(
                    Refusal.Kind.INVALID,
                    "throng.limits.description-bytes",
                    () -> rig.factory.importSnapshot("copy", new ByteArrayInputStream(file.toByteArray())));
        }
    }

    @Test
    void aDamagedFileIsRefusedAndLeavesNoWorld() throws IOException {
        try (Rig rig = store.open(data)) {
            rig.brawl("clock: manual");
            byte[] file = rig.export("arena");
            List<byte[]> damaged = new ArrayList<>(List.of("name: arena".getBytes(StandardCharsets.UTF_8)));
            byte[] unpacked =
                    SnapshotFormat.unpack(new ByteArrayInputStream(file)).readAllBytes();
            for (int at = file.length - 1; at > 10; at -= 13) {
                damaged.add(Arrays.copyOf(file, at));
            }
            for (int at = 0; at < unpacked.length; at += 37) {
                byte[] flipped = unpacked.clone();
                flipped[at] ^= 0x55;
                damaged.add(gzip(flipped));
            }
            byte[] wrongTrailer = file.clone();
            wrongTrailer[file.length - 6] ^= 0x55;
            damaged.add(wrongTrailer);
            damaged.add(new byte[0]);

            for (byte[] bytes : damaged) {
                assertRefused(
                        Refusal.Kind.INVALID,
                        "Throng snapshot",
                        () -> rig.factory.importSnapshot("copy", new ByteArrayInputStream(bytes)));
            }
            assertThat(rig.worlds.exists("copy")).isFalse();
        }
    }

    @Test
    void theSizeLimitCountsUnpackedBytes() throws IOException {
        byte[] file;
        try (Rig rig = store.open(data)) {
            rig.brawl("clock: manual");
            file = rig.export("arena");
        }
        try (Rig rig = store.open(data, "limits.snapshot=" + (file.length + 1))) {
            assertRefused(
                    Refusal.Kind.TOO_LARGE,
                    "throng.limits.snapshot",
                    () -> rig.factory.importSnapshot("copy", new ByteArrayInputStream(file)));
        }
    }

    @ParameterizedTest
    @CsvSource({"world-agents, 49", "wall-vertices, 3"})
    void aFileIsHeldToThisServersLimits(String limit, int value) throws IOException {
        byte[] file;
        try (Rig rig = store.open(data)) {
            rig.brawl(
                    "clock: manual, max_agents: 50, walls: [[{x: 9, y: 0}, {x: 10, y: 0}, {x: 10, y: 1}, {x: 9, y: 1}]]");
            file = rig.export("arena");
        }
        try (Rig rig = store.open(data, "limits." + limit + "=" + value)) {
            assertRefused(
                    Refusal.Kind.INVALID,
                    "throng.limits." + limit,
                    () -> rig.factory.importSnapshot("copy", new ByteArrayInputStream(file)));
            assertThat(rig.worlds.get("arena").status().agentCount())
                    .as("what is stored still runs")
                    .isEqualTo(10);
        }
    }

    @Test
    void aSnapshotOfSeveralChunksComesBackWhole() {
        String before;
        try (Rig rig = store.open(data)) {
            rig.putArchetype("post", "{}");
            before = checksum(rig.create("{clock: manual, spawns: [{archetype: post, count: 50000, spread: 999}]}"));
            assertThat(rig.number("SELECT COUNT(*) FROM snapshot_chunk")).isGreaterThan(1);
        }
        try (Rig rig = store.open(data)) {
            assertThat(checksum(rig.worlds.get("arena"))).isEqualTo(before);
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
