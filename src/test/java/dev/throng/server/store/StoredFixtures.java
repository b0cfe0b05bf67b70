package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.spawn;
import static dev.throng.server.store.Rig.step;

import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.combat.HealCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Format;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UninstallCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.remote.CompleteTaskCommand;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.space.Vec;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.value.Datum;
import dev.throng.server.loop.LiveWorld;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes the files that {@link StoredFormatTest} opens: {@code ./mvnw test -Dtest=StoredFixtures}. For a new format,
 * raise the number in its file's name first. A file that exists is never written again.
 */
class StoredFixtures {
    private static final Path FOLDER = Path.of("src/test/resources/store");

    static final String IMP = """
            health: 20
            clips: {Idle: {frames: 48, fps: 20}}
            blackboard: {mood: 0, word: héllo, home: {x: 1, y: 2}, friend: {type: agent}, bag: [1, 2]}
            tree:
              sequence:
                - start_animation: {action: Idle, mode: loop}
                - cooldown: {duration: 10, cooldown_state_var: resting, child: {set_var: {variable: mood, value: 7}}}
                - remote_task: {task: ask, args: {mood: mood}}
            """;

    static final List<Command> KEYED_BATCH = List.of(spawn("imp", 2), new DespawnCommand(9));

    static final List<Command> EVERY_COMMAND = List.of(
            new InstallCommand(List.of(new ArchetypeSource("imp", 2, Format.YAML, "health: 5 # é\n"))),
            new SpawnCommand(
                    "imp",
                    3,
                    new Vec(0.1 + 0.2, -0.0),
                    2,
                    1.5,
                    "red",
                    4.0,
                    5.0,
                    true,
                    Map.of(
                            "every",
                            new Datum.Items(List.of(
                                    Datum.NULL,
                                    Datum.TRUE,
                                    new Datum.Num(-0.0),
                                    new Datum.Text("\"\u0000😀\ud800"),
                                    new Datum.Vector(1, 2),
                                    new Datum.AgentId(7),
                                    new Datum.Entries(Map.of("key", Datum.FALSE)))))),
            new UpdateCommand(1, new Vec(1, 2), new Vec(3, 4), 0.5, "blue", 1.0, 2.0, false, Map.of()),
            new UpdateCommand(1, null, null, null, null, null, null, null, Map.of()),
            new DamageCommand(1, 2.5, 3L),
            new AreaDamageCommand(1, Vec.ZERO, 2, "red", 3L, null, null, null, null),
            new HealCommand(1, 2, 3L),
            new DespawnCommand(2),
            new CompleteTaskCommand(9, 1L, true, Map.of()),
            new SetPausedCommand(true),
            new UninstallCommand("imp"));

    @Test
    void write(@TempDir Path data) throws IOException {
        try (Rig rig = new Rig(data)) {
            playFiveTicks(rig);
            writeIfNew("world-2.snapshot", file -> file.write(rig.export("arena")));
        }
        try (Rig rig = new Rig(data)) {
            playFiveMore(rig.worlds.get("arena"));
            Path asACrashLeavesIt = data.resolve("copy.db");
            rig.database.read(sql -> sql.update("VACUUM INTO ?", asACrashLeavesIt.toString()));
            writeIfNew("throng-5.db.gz", file -> {
                try (OutputStream packed = new GZIPOutputStream(file)) {
                    Files.copy(asACrashLeavesIt, packed);
                }
            });
        }
        writeIfNew("journal-1.json", file -> file.write(Codec.COMMANDS.encodeSorted(EVERY_COMMAND)));
    }

    @Test
    void writeAReversedClip() throws IOException {
        Arena arena = new Arena();
        arena.spawn("""
                clips: {Door: {frames: 20, fps: 10}}
                tree:
                  sequence:
                    - start_animation: Door
                    - wait: 1.2
                    - start_animation: {action: Door, speed: -2}
                    - await_animation: {action: Door, frame: 4}
                    - emit: creak
                    - wait: 9
                """);
        writeIfNew(
                "reversed-3.snapshot",
                file -> SnapshotFormat.pack(arena.tick(14).world().snapshot(), WorldSettings.DEFAULT, file));
    }

    private interface Content {
        void writeTo(OutputStream file) throws IOException;
    }

    private static void writeIfNew(String name, Content content) throws IOException {
        if (!Files.exists(FOLDER.resolve(name))) {
            try (OutputStream file = Files.newOutputStream(FOLDER.resolve(name))) {
                content.writeTo(file);
            }
        }
    }

    private static void playFiveTicks(Rig rig) {
        rig.putArchetype("imp", "{}");
        rig.putArchetype("imp", IMP);
        rig.putArchetype("walker", "tree: {move_to: {target: {x: 5, y: -9}, speed: 1}}");
        LiveWorld world = rig.create("""
                description: A fixture
                clock: manual
                seed: 7
                tick_rate: 10
                walls: [[{x: 0, y: -12}, {x: 1, y: -12}, {x: 1, y: -6}, {x: 0, y: -6}]]
                spawns:
                  - {archetype: imp, position: {x: 3, y: 4}, team: red}
                  - {archetype: walker, position: {x: -5, y: -9}}
                """);
        step(world, 5);
        apply(world, new DamageCommand(1, 3, 2L));
        apply(
                world,
                new UpdateCommand(1, null, null, null, null, null, null, null, Map.of("friend", new Datum.AgentId(2))));
    }

    private static void playFiveMore(LiveWorld world) {
        LiveWorld.await(world.submit(KEYED_BATCH, "key"));
        step(world, 2);
        apply(world, new DamageCommand(1, 4, null));
        step(world, 3);
    }
}
