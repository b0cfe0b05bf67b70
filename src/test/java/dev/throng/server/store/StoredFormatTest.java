package dev.throng.server.store;

import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.StoredFixtures.EVERY_COMMAND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.attention.AddThreatCommand;
import dev.throng.engine.attention.NoiseCommand;
import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.combat.PushCommand;
import dev.throng.engine.combat.SetRelationCommand;
import dev.throng.engine.combat.effect.ApplyEffectCommand;
import dev.throng.engine.combat.effect.RemoveEffectCommand;
import dev.throng.engine.combat.effect.StatusEffect;
import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.combat.projectile.Shot;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.navigation.RemoveObstacleCommand;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.navigation.SetLinkCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.remote.OpenTask;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.spec.LevelReader;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.team.Relation;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.SystemTypes;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.Receipt;
import dev.throng.server.loop.WorldStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a release has stored must open in every later one. {@link StoredFixtures} wrote the files. */
class StoredFormatTest {
    private static final List<Command> ATTENTION_COMMANDS = List.of(
            new NoiseCommand(new Vec(1, 2), 9, 3L),
            new NoiseCommand(Vec.ZERO, 0.5, null),
            new AddThreatCommand(1, 2, -2.5));

    private static final List<Vec> TRIANGLE = List.of(Vec.ZERO, new Vec(1, 0), new Vec(0, 1));
    private static final List<Command> LEVEL_COMMANDS = List.of(
            new SetObstacleCommand("gate", false, TRIANGLE, List.of(Blocks.SIGHT), null),
            new SetObstacleCommand("gate", null, null, null, null),
            new RemoveObstacleCommand("gate"),
            new SetLinkCommand("ledge", true, null),
            new ReplaceLevelCommand(LevelSpec.ofWalls(null, List.of(TRIANGLE))),
            new ReplaceLevelCommand(
                    LevelReader.TYPE.readDocument(Format.YAML.parse("""
            bounds: {min: {x: 0, y: 0}, max: {x: 9, y: 9}}
            obstacles: [{name: pit, points: &p [{x: 0, y: 0}, {x: 1, y: 0}, {x: 0, y: 1}], blocks: [movement]}]
            regions: [{name: water, points: *p, speed_scale: 0.5, cost: 2, events: true}]
            links: [{name: ledge, from: {x: 1, y: 2}, to: {x: 3, y: 4}, two_way: true, duration: 1, action: Jump}]
            tiles:
              rows: ["#g"]
              legend: {"#": wall, g: {region: water, spawn: {archetype: imp, blackboard: {home: {x: 1, y: 2}}}}}
            """, Limits.DEFAULT), Limits.DEFAULT)));

    private static final List<Command> COMBAT_COMMANDS = List.of(
            new SetRelationCommand("town", "orcs", Relation.NEUTRAL),
            new ApplyEffectCommand(1, new StatusEffect("burn", 2.5, 4, 1, 0.5, 2, true, 3), 2L),
            new ApplyEffectCommand(1, new StatusEffect("mark", null, 0, 0, 1, 1, false, 1), null),
            new RemoveEffectCommand(1, "burn"),
            new ShootCommand(new Shot(new Vec(1, 2), new Vec(3, 4), 30, 10, 0.5, 2, "arrow"), 1L),
            new PushCommand(1, new Vec(1, 2), 0.2),
            new AreaDamageCommand(5, Vec.ZERO, 4, null, 1L, true, 90.0, 1.5, 2.0));

    /** The lists above match stored files, and never change. Examples of new ops and fields go here. */
    private static final List<Command> LATER_COMMANDS = List.of(
            new SetLinkCommand("a", null, 2.5),
            new ReplaceLevelCommand(LevelReader.TYPE.readDocument(
                    Format.YAML.parse(
                            "links: [{name: a, from: {x: 1, y: 2}, to: {x: 3, y: 4}, duration: 1, cost: 0}]",
                            Limits.DEFAULT),
                    Limits.DEFAULT)));

    @TempDir
    private Path data;

    private static InputStream fixture(String name) {
        return StoredFormatTest.class.getResourceAsStream("/store/" + name);
    }

    @Test
    void everyCommandComesBackExactly() {
        List<Command> all = Stream.of(
                        EVERY_COMMAND, LEVEL_COMMANDS, COMBAT_COMMANDS, ATTENTION_COMMANDS, LATER_COMMANDS)
                .flatMap(List::stream)
                .toList();
        assertThat(all.stream().<Class<?>>map(Command::getClass))
                .containsAll(SystemTypes.OPS.stream().<Class<?>>map(Op::type).toList());
        assertThat(Codec.COMMANDS.decode(Codec.COMMANDS.encode(all))).isEqualTo(all);
    }

    @Test
    void journalledLevelChangesOpen() throws IOException {
        try (InputStream file = fixture("journal-levels.json")) {
            assertThat(Codec.COMMANDS.decode(file.readAllBytes())).isEqualTo(LEVEL_COMMANDS);
        }
    }

    @Test
    void journalledCombatOpens() throws IOException {
        try (InputStream file = fixture("journal-combat.json")) {
            assertThat(Codec.COMMANDS.decode(file.readAllBytes())).isEqualTo(COMBAT_COMMANDS);
        }
    }

    @Test
    void journalledNoiseAndThreatOpen() throws IOException {
        try (InputStream file = fixture("journal-attention.json")) {
            assertThat(Codec.COMMANDS.decode(file.readAllBytes())).isEqualTo(ATTENTION_COMMANDS);
        }
    }

    @Test
    void journalFormat1Opens() throws IOException {
        try (InputStream file = fixture("journal-1.json")) {
            assertThat(Codec.COMMANDS.decode(file.readAllBytes())).isEqualTo(EVERY_COMMAND);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everySnapshotFormatOpens(int format) throws IOException {
        try (Rig rig = new Rig(data);
                InputStream file = fixture("world-" + format + ".snapshot")) {
            WorldStatus status = rig.factory.importSnapshot("opened", file);
            LiveWorld world = rig.worlds.get("opened");

            assertThat(List.of(status.seed(), status.tick())).containsExactly(7L, 5L);
            assertThat(status.agentCount()).isEqualTo(2);
            assertThatTheImpAwaitsItsAnswer(world, 17, 5);
            assertThat(read(world, state -> state.query().position(2)).x()).isStrictlyBetween(-5.0, -4.0);
            assertThat(read(world, state -> state.query().agent(2)).task()).isEqualTo("move_to");
            assertThat(read(world, state -> state.level().plan().walls()).get(0))
                    .hasSize(4);
            assertThat(read(world, state -> state.events().after(0, 10)).events())
                    .map(Event::type)
                    .containsExactly(EventType.SPAWNED, EventType.SPAWNED, EventType.TASK_REQUESTED, EventType.DAMAGED);
        }
    }

    /** A crash left it with a snapshot at tick 5, and a journal up to tick 10 that every engine plays alike. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyDatabaseFormatOpens(int format) throws IOException {
        StoreFiles.unpack("throng-" + format + ".db.gz", data);
        StoreFiles.setEngine(StoreFiles.sql(data), World.ENGINE_VERSION);
        try (Rig rig = new Rig(data)) {
            LiveWorld world = rig.worlds.get("arena");
            Receipt retried = LiveWorld.await(world.submit(StoredFixtures.KEYED_BATCH, "key"));

            assertThat(retried.replayed()).isTrue();
            assertThat(retried.outcomes().get(0)).isEqualTo(new Outcome.Done(List.of(3L, 4L)));
            assertThat(((Outcome.Refused) retried.outcomes().get(1)).reason()).isEqualTo(Outcome.Reason.NOT_FOUND);
            assertThat(world.status().tick()).isEqualTo(10);
            assertThat(world.status().agentCount()).isEqualTo(4);
            assertThat(world.status().description()).isEqualTo("A fixture");
            assertThat(world.status().instance()).isNotBlank();
            assertThat(world.status().hotReload()).isTrue();
            assertThatTheImpAwaitsItsAnswer(world, 13, 10);
            assertThat(rig.archetypes.revisions("imp"))
                    .allMatch(revision -> (revision.savedAt() == null) == (format < 4))
                    .map(revision -> revision.source().text())
                    .containsExactly(StoredFixtures.IMP, "{}");
        }
    }

    private static void assertThatTheImpAwaitsItsAnswer(LiveWorld world, double hp, int tick) {
        AgentView imp = read(world, state -> state.query().agent(1));
        assertThat(imp.hp()).isEqualTo(hp);
        assertThat(imp.team()).isEqualTo("red");
        assertThat(imp.position()).isEqualTo(new Vec(3, 4));
        assertThat(imp.task()).isEqualTo("remote_task");
        assertThat(imp.animations())
                .map(AnimationView::action, AnimationView::frame)
                .containsExactly(tuple("Idle", 2.0 * (tick - 1)));
        assertThat(imp.blackboard())
                .containsEntry("mood", new Datum.Num(7))
                .containsEntry("word", new Datum.Text("héllo"))
                .containsEntry("home", new Datum.Vector(1, 2))
                .containsEntry("friend", new Datum.AgentId(2))
                .containsEntry("bag", new Datum.Items(List.of(new Datum.Num(1), new Datum.Num(2))))
                .containsEntry("resting", Datum.TRUE);
        List<OpenTask> open = read(world, state -> state.query().openTasks());
        assertThat(open).contains(new OpenTask(1, 1, 1, "ask", new Datum.Entries(Map.of("mood", new Datum.Num(7)))));
    }
}
