package dev.throng.engine.world;

import static dev.throng.engine.world.WeighedWorlds.crowd;
import static dev.throng.engine.world.WeighedWorlds.list;
import static dev.throng.engine.world.WeighedWorlds.listMaker;
import static dev.throng.engine.world.WeighedWorlds.text;
import static dev.throng.engine.world.WeighedWorlds.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.throng.engine.Arena;
import dev.throng.engine.Samples;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.memory.Prices;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.value.Datum;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MemoryEstimateTest {
    /** Adds up what is reserved, and stops the world past a limit. */
    private static final class Meter implements Supervisor {
        private final long limit;
        long reserved;

        Meter(long limit) {
            this.limit = limit;
        }

        @Override
        public void reserve(long bytes) {
            reserved += bytes;
            if (reserved > limit) {
                throw new StoppedException("too large");
            }
        }
    }

    @Test
    void theCountIsAtLeastTheMeasuredHeapAndNotFarAboveIt() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepDeadRatio=0",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WeighedWorlds.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(jvm.waitFor()).as(output).isZero();
        assertThat(output.lines().filter(line -> line.contains(";")))
                .hasSize(WeighedWorlds.CASES.size())
                .allSatisfy(line -> {
                    long[] bytes = Stream.of(line.split(";"))
                            .skip(1)
                            .mapToLong(Long::parseLong)
                            .toArray();
                    double most = WeighedWorlds.COMMON.contains(line.split(";", 2)[0]) ? 1.4 : 2.5;
                    assertThat(bytes[1]).as("the world").isBetween(bytes[0], (long) (most * bytes[0]));
                    assertThat(bytes[3]).as("its copy").isGreaterThan(bytes[2]);
                });
    }

    @Test
    void whatASpecNeedsIsKnownBeforeItIsBuilt() {
        for (String walls : List.of("", WeighedWorlds.walls())) {
            String text = walls + "\nspawns: [{archetype: grunt, count: 3000, spread: 90}, {archetype: barracks}]";
            WorldSpec spec = WorldReader.read(
                    Format.YAML.parse(text, Limits.DEFAULT), "w", Samples.LIBRARY.names(), Limits.DEFAULT);

            assertThat(World.bytesFor(spec, Samples.LIBRARY))
                    .isCloseTo(
                            World.create(spec, Samples.LIBRARY, Limits.DEFAULT).estimatedBytes(), withinPercentage(2));
        }
    }

    @Test
    void whatACommandAddsIsKnownBeforeItRuns() {
        World world = new Arena(WeighedWorlds.walls()).world();
        String variables =
                IntStream.range(0, 100).mapToObj(i -> "v" + i + ": 0, ").collect(Collectors.joining());
        ArchetypeLibrary first = library("blackboard: {items: []}");
        ArchetypeLibrary wider = library("blackboard: {" + variables + "items: []}");
        ArchetypeLibrary walking = library("{blackboard: {" + variables + "items: []}, tree: {move_to: 'vec(1, 1)'}}");

        assertForeseen(world, new InstallCommand(first.sources()), first);
        assertForeseen(world, SpawnCommand.of("kind", 5000, new Vec(0, 0), 90, null), first);
        // This uses up the headroom, within which values would add nothing.
        world.apply(update(3, null, Map.of("items", list(200, i -> text(i, "y", 990)))));
        assertForeseen(world, update(1, null, Map.of("items", list(1000, i -> text(i, "x", 990)))), first);
        assertForeseen(world, update(1, "t".repeat(1000), Map.of()), first);
        assertForeseen(world, new InstallCommand(wider.sources()), wider);
        assertForeseen(world, new InstallCommand(walking.sources()), walking);
        assertThat(world.bytesFor(update(2, "t".repeat(1000), Map.of("v1", new Datum.Num(1))), walking))
                .isZero();
    }

    @Test
    void aMatchNeedsNoMoreThanWhenItWasMadeHoweverLongItRuns() {
        Arena arena = new Arena("walls: [[{x: 0, y: -3}, {x: 1, y: -3}, {x: 1, y: 3}, {x: 0, y: 3}]]");
        arena.define("grunt", Samples.LIBRARY.find("grunt").source().text());
        arena.spawn("grunt", -4, 0, "team: red, count: 20, spread: 4, hp: 1e6, max_hp: 1e6");
        arena.spawn("grunt", 4, 0, "team: blue, count: 20, spread: 4, hp: 1e6, max_hp: 1e6");
        World world = arena.world();
        world.events().keepRecent(world.tickRate());
        long made = world.estimatedBytes();
        Workers many = new Workers(Runnable::run, 64);

        for (int tick = 0; tick < 20_000; tick++) {
            world.tick(many, new Meter(0));
        }

        assertThat(world.events().lastDropped()).isGreaterThan(2 * EventLog.ALWAYS_KEPT);
        assertThat(world.estimatedBytes()).isEqualTo(made).isLessThan(750_000);
    }

    static Stream<String> growingTrees() {
        return Stream.of(
                "tree: {spawn: {archetype: kind, count: 10}}",
                "tree: {sequence: [" + "{heal: {target: self, amount: 0}}, ".repeat(30) + "succeed]}",
                listMaker("set_var: {variable: items, value: %s}"),
                listMaker("emit: {signal: s, data: {a: %s}}"),
                listMaker("remote_task: {task: t, args: {a: %s}}"));
    }

    @ParameterizedTest
    @MethodSource("growingTrees")
    void aTickReportsItsGrowthAndCanBeStoppedHalfway(String yaml) {
        World world = crowd(yaml, 3000).world();
        long before = world.estimatedBytes();
        Meter meter = new Meter(Long.MAX_VALUE);
        world.tick(Workers.SOLO, meter);
        long growth = world.estimatedBytes() - before;

        assertThat(meter.reserved).isBetween(growth * 7 / 10, growth * 13 / 10);

        World stopped = crowd(yaml, 3000).world();
        assertThatThrownBy(() -> stopped.tick(Workers.SOLO, new Meter(growth / 4)))
                .isInstanceOf(StoppedException.class);
        assertThat(stopped.estimatedBytes() - before).isLessThan(growth / 2);
        assertThat(Arena.restore(Arena.save(stopped)).snapshot().checksum())
                .isEqualTo(stopped.snapshot().checksum());
    }

    @Test
    void passingASharedListRoundReservesNextToNothing() {
        String numbers = "[" + "1, ".repeat(900) + "2]";
        World world = crowd("{blackboard: {a: " + numbers + ", b: []}, tree: {set_var: {variable: b, value: a}}}", 3000)
                .world();
        Meter meter = new Meter(Long.MAX_VALUE);

        world.tick(Workers.SOLO, meter);

        assertThat(meter.reserved).isZero();
    }

    @Test
    void aRestoreReportsWhatItBuildsAndTakesNoMoreThanTheOriginal() throws IOException {
        for (String name : List.of(
                "a shared list",
                "own lists",
                "long strings",
                "open tasks",
                "walls, radii and paths",
                "a mesh with a crate")) {
            World original = WeighedWorlds.CASES.get(name).get();
            Meter meter = new Meter(Long.MAX_VALUE);

            World restored = Arena.restore(new ByteArrayInputStream(Arena.save(original)), meter);

            assertThat(restored.estimatedBytes()).as(name).isLessThan(original.estimatedBytes() * 21 / 20);
            assertThat(meter.reserved).as(name).isCloseTo(restored.estimatedBytes(), withinPercentage(25));
        }
    }

    static Stream<Named<World>> hugeWorlds() {
        return Stream.of("plain agents", "own lists", "a full log", "effects", "projectiles", "many teams")
                .map(name -> Named.of(name, WeighedWorlds.CASES.get(name).get()));
    }

    @ParameterizedTest
    @MethodSource("hugeWorlds")
    void aRestoreIsStoppedSoonAfterItPassesItsLimit(World original) {
        long limit = original.estimatedBytes() * 2 / 3;
        Meter meter = new Meter(limit);
        InputStream saved = new ByteArrayInputStream(Arena.save(original));

        assertThatThrownBy(() -> Arena.restore(saved, meter)).isInstanceOf(StoppedException.class);
        assertThat(meter.reserved).isLessThan(limit * 11 / 10);
    }

    @Test
    void aSnapshotOfCountlessSmallWallsIsStoppedWhileTheyAreRead() {
        List<Vec> wall = List.of(new Vec(0, 0), new Vec(1, 0), new Vec(0, 1));
        LevelSpec level = LevelSpec.ofWalls(null, Collections.nCopies(60_000, wall));
        World world = new Arena().world();
        world.apply(new ReplaceLevelCommand(level));
        ByteArrayInputStream saved = new ByteArrayInputStream(Arena.save(world));
        int length = saved.available();

        assertThatThrownBy(() -> Arena.restore(saved, new Meter(1 << 20))).isInstanceOf(StoppedException.class);
        assertThat(saved.available()).isGreaterThan(length / 2);
    }

    /** Release 1 wrote it: 500 agents that share their archetype's list of 500 points, spelled out for each. */
    @Test
    void aListThatFormat1RepeatsIsSharedAgain() throws IOException {
        try (InputStream in = new GZIPInputStream(getClass().getResourceAsStream("/store/shared-list-1.snapshot"))) {
            World world = Arena.restore(in, new Meter(1 << 20));

            assertThat(world.agentCount()).isEqualTo(500);
            assertThat(world.query().agent(500).blackboard().get("route"))
                    .isEqualTo(list(500, i -> new Datum.Vector(i % 2, 1)))
                    .isSameAs(world.query().agent(1).blackboard().get("route"));
        }
    }

    @Test
    void nothingIsLeftOfAgentsThatHaveGoneButTheirEvents() {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            String yaml =
                    listMaker("sequence: [{set_var: {variable: items, value: %s}}, {heal: {target: self, amount: 0}}]");
            Arena arena = crowd(yaml, 1).tick(1, new Workers(pool, 3));
            World world = arena.world();
            long before = world.estimatedBytes();
            arena.spawn("kind", 0, 0, "count: 5000, spread: 100");
            arena.tick(2, new Workers(pool, 3));
            arena.define("kind", yaml.replace("n: 0", "n: 0, word: a"));
            for (int id = 2; id <= 5001; id++) {
                world.apply(update(id, "team" + id, Map.of("word", text(id, "x", 50))));
            }
            arena.tick(1, new Workers(pool, 3));
            for (int id = 2; id <= 5001; id++) {
                world.apply(new DespawnCommand(id));
            }
            arena.tick(80, new Workers(pool, 3));

            assertThat(world.estimatedBytes() - before)
                    .isCloseTo(Prices.EVENT * (world.events().capacity() - EventLog.ALWAYS_KEPT), within(16_000L));
            assertThat(world.events().values().size())
                    .as("agent 1's list, word and team")
                    .isEqualTo(3);
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void reloadingWithOneRadiusAfterAnotherKeepsOneTerrain() {
        Arena arena = new Arena(WeighedWorlds.walls());
        String walker = "{radius: 0.%d, tree: {move_to: 'vec(187, 167)'}}";
        arena.spawn(walker.formatted(50));
        long before = arena.tick(2).world().estimatedBytes();

        for (int radius = 51; radius < 55; radius++) {
            arena.define("kind0", walker.formatted(radius));
            arena.tick(2);
        }

        assertThat(arena.world().estimatedBytes()).isCloseTo(before, withinPercentage(10));
    }

    @Test
    void aReferenceToASeatThatWasFreedReadsAsNull() {
        Arena arena = crowd("{blackboard: {friend: {type: agent}}, tree: {condition: alive(friend)}}", 1000);
        arena.must("op: update, agent: 1, blackboard: {friend: 1000}");
        LongStream.rangeClosed(2, 1000).forEach(id -> arena.world().apply(new DespawnCommand(id)));
        arena.newEvents();

        arena.tick(2);

        assertThat(arena.newEvents()).isEmpty();
        assertThat(arena.agent(1).blackboard()).containsEntry("friend", Datum.NULL);
    }

    @Test
    void aForgottenTeamsNumberServesAnotherTeam() {
        Arena arena = crowd("{}", 3);
        arena.must("op: update, agent: 1, team: red");
        arena.must("op: update, agent: 2, team: red");
        arena.must("op: update, agent: 1, team: blue");
        arena.must("op: despawn, agent: 3");
        long before = arena.world().events().values().bytes();

        for (int i = 0; i < 1000; i++) {
            arena.world().apply(update(1, "team" + i, Map.of()));
        }

        assertThat(List.of(arena.agent(1).team(), arena.agent(2).team())).containsExactly("team999", "red");
        assertThat(arena.world().events().values().bytes()).isLessThan(before + 100);
    }

    private static ArchetypeLibrary library(String yaml) {
        return ArchetypeLibrary.EMPTY.with(List.of(new ArchetypeSource("kind", 1, Format.YAML, yaml)), Limits.DEFAULT);
    }

    private static void assertForeseen(World world, Command command, ArchetypeLibrary library) {
        long foreseen = world.bytesFor(command, library);
        long before = world.estimatedBytes();

        assertThat(world.apply(command, library)).isInstanceOf(Outcome.Done.class);
        assertThat(foreseen).isCloseTo(world.estimatedBytes() - before, withinPercentage(25));
    }
}
