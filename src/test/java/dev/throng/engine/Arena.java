package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.NodeTypes;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.spec.LevelReader;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.CommandReader;
import dev.throng.engine.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A world for tests, at 10 ticks a second unless told otherwise: define, spawn, tick, assert. */
public final class Arena {
    private final WorldSpec spec;
    private ArchetypeLibrary library;
    private World world;
    private long lastEventRead;
    private final List<List<String>> script = new ArrayList<>();

    /** {@code lines} are those of a world's document. */
    public Arena(NodeTypes nodeTypes, String... lines) {
        String text = String.join("\n", lines);
        script.add(List.of("world", text));
        Value document =
                Format.YAML.parse(text.contains("tick_rate") ? text : text + "\ntick_rate: 10", Limits.DEFAULT);
        library = ArchetypeLibrary.empty(nodeTypes);
        spec = WorldReader.read(document, "arena", List.of(), Limits.DEFAULT);
        world = World.create(spec, library, Limits.DEFAULT);
    }

    public Arena(String... lines) {
        this(NodeTypes.STANDARD, lines);
    }

    public World world() {
        return world;
    }

    /** All that was done through this arena, as steps that {@link #play} repeats. */
    public List<List<String>> script() {
        return List.copyOf(script);
    }

    public static Arena play(List<List<String>> script) {
        Arena arena = new Arena(script.get(0).get(1));
        for (List<String> step : script.subList(1, script.size())) {
            switch (step.get(0)) {
                case "define" -> arena.define(step.get(1), step.get(2));
                case "send" -> arena.send(step.get(1));
                case "pause" -> arena.pause(Boolean.parseBoolean(step.get(1)));
                case "level" -> arena.replaceLevel(step.get(1));
                case "tick" -> arena.tick(Integer.parseInt(step.get(1)));
                default -> throw new IllegalArgumentException("unknown step " + step);
            }
        }
        return arena;
    }

    public void pause(boolean paused) {
        script.add(List.of("pause", String.valueOf(paused)));
        world.apply(new SetPausedCommand(paused));
    }

    public void replaceLevel(String yaml) {
        script.add(List.of("level", yaml));
        done(world.apply(new ReplaceLevelCommand(
                LevelReader.TYPE.readDocument(Format.YAML.parse(yaml, Limits.DEFAULT), Limits.DEFAULT))));
    }

    /** Adds an archetype, or reloads one. */
    public Archetype define(String name, String yaml) {
        script.add(List.of("define", name, yaml));
        library = library.with(List.of(new ArchetypeSource(name, 1, Format.YAML, yaml)), Limits.DEFAULT);
        if (world.holds(name)) {
            done(world.apply(new InstallCommand(library.closure(name))));
        }
        return library.find(name);
    }

    /** Spawns one agent and returns its id. {@code fields} are more of a spawn's, such as "team: red, hp: 5". */
    public long spawn(String archetype, double x, double y, String fields) {
        String position = "position: {x: " + x + ", y: " + y + "}";
        return must("op: spawn, archetype: " + archetype + ", " + position + (fields.isEmpty() ? "" : ", " + fields))
                .get(0);
    }

    /** Defines an archetype and spawns one at the origin. */
    public long spawn(String yaml) {
        String name = "kind" + library.names().size();
        define(name, yaml);
        return spawn(name, 0, 0, "");
    }

    /** Applies a command of a batch, such as "op: damage, agent: 1, amount: 5". */
    public Outcome send(String fields) {
        script.add(List.of("send", fields));
        Command command = CommandReader.COMMAND.readDocument(
                Format.YAML.parse("{" + fields + "}", Limits.DEFAULT), Limits.DEFAULT);
        if (command instanceof SpawnCommand spawn) {
            world.installFor(spawn.archetype(), library).ifPresent(install -> done(world.apply(install)));
        }
        return world.apply(command);
    }

    /** As {@link #send}, for a command that must apply. Returns the ids that it spawned or hit. */
    public List<Long> must(String fields) {
        return done(send(fields));
    }

    public Arena tick(int ticks) {
        return tick(ticks, Workers.SOLO);
    }

    public Arena tick(int ticks, Workers workers) {
        script.add(List.of("tick", String.valueOf(ticks)));
        for (int i = 0; i < ticks; i++) {
            world.tick(workers);
        }
        return this;
    }

    public AgentView agent(long id) {
        return world.query().agent(id);
    }

    /** The events since the last call. */
    public List<Event> newEvents() {
        EventPage page = world.events().after(lastEventRead, EventLog.CAPACITY);
        lastEventRead = page.next();
        return page.events();
    }

    public String checksum() {
        return world.snapshot().checksum();
    }

    /** Replaces the world with one that is restored from its snapshot. */
    public void saveAndRestore() {
        world = restore(save(world));
    }

    public static byte[] save(World saved) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            saved.snapshot().writeTo(bytes, WorldSettings.DEFAULT);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static World restore(InputStream in, Supervisor supervisor) throws IOException {
        return World.restore(in, Limits.DEFAULT, ArchetypeLibrary.EMPTY, supervisor, settings -> {});
    }

    public static World restore(byte[] bytes) {
        try {
            return restore(new ByteArrayInputStream(bytes), Supervisor.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Long> done(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return ((Outcome.Done) outcome).ids();
    }
}
