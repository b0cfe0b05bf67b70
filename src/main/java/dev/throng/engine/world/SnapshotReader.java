package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import dev.throng.engine.view.OpenTask;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a world from what {@link Snapshot} wrote. A saved slot that today's layout lacks is passed over. */
final class SnapshotReader {
    /** A saved slot, and the one that takes its value. */
    private record Column(Slot.Content content, @Nullable Slot slot) {}

    private final Decoder in;
    private final Limits limits;

    private SnapshotReader(Decoder in, Limits limits) {
        this.in = in;
        this.limits = limits;
    }

    static WorldParts read(InputStream stream, Limits limits) throws IOException {
        DataInputStream data = new DataInputStream(stream);
        try {
            if (data.readLong() != Snapshot.MAGIC) {
                throw new SnapshotException("this is not a Throng snapshot");
            }
            int version = data.readInt();
            if (version != Snapshot.FORMAT_VERSION) {
                throw new SnapshotException("the snapshot has format version " + version
                        + ", and this release reads up to version " + Snapshot.FORMAT_VERSION);
            }
            return new SnapshotReader(new Decoder(data), limits).readWorld();
        } catch (EOFException e) {
            throw new SnapshotException("the snapshot is cut off", e);
        } catch (InvalidArchetypesException e) {
            throw new SnapshotException("the snapshot holds a faulty archetype: " + e.getMessage(), e);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | ClassCastException
                | BufferUnderflowException e) {
            throw new SnapshotException("the snapshot is damaged: its contents make no sense", e);
        }
    }

    private WorldParts readWorld() throws IOException {
        WorldSetup setup = readSetup();
        Clock clock = new Clock(setup.tickRate(), in.getLong(), in.getLong());
        List<ArchetypeSource> sources = in.getList(
                () -> new ArchetypeSource(in.getText(), in.getLong(), Format.valueOf(in.getWord()), in.getText()));
        WorldParts world = new WorldParts(
                setup, clock, ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT), readEvents(), limits);
        world.paused = in.getByte() != 0;
        world.lifeCycle.restore(in.getLong());
        readAgents(world);
        world.tasks.restore(
                in.getLong(),
                in.getList(() -> new RemoteTasks.Open(
                        new OpenTask(in.getLong(), in.getLong(), in.getLong(), in.getWord(), in.getEntries()),
                        in.getWord())));
        for (long id : in.getLongs()) {
            world.paths.add(world.environment.population().roster().find(id));
        }
        world.errors.restore(in.getLong(), in.getLongs());
        in.finish();
        return world;
    }

    private WorldSetup readSetup() throws IOException {
        long seed = in.getLong();
        int tickRate = in.getInt();
        int maxAgents = in.getInt();
        List<Vec> corners = in.getPoints();
        if (tickRate < 1 || tickRate > Clock.FASTEST_RATE || maxAgents > Limits.LENIENT.worldAgents()) {
            throw Decoder.damaged("its tick rate or its max_agents is out of range");
        }
        return new WorldSetup(
                seed,
                tickRate,
                maxAgents,
                corners.isEmpty() ? null : new Bounds(corners.get(0), corners.get(1)),
                in.getList(in::getPoints));
    }

    private EventLog readEvents() throws IOException {
        EventLog events = new EventLog(in.getLong());
        for (int left = in.getInt(); left > 0; left--) {
            events.add(
                    in.getLong(),
                    EventType.valueOf(in.getWord()),
                    in.getLong(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getLong(),
                    in.getEntries());
        }
        return events;
    }

    private void readAgents(WorldParts world) throws IOException {
        Map<AgentType, List<Column>> columns = new HashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            AgentType type = readType(world);
            columns.put(type, in.getList(() -> readColumn(type.layout())));
        }
        Population population = world.environment.population();
        long previous = 0;
        for (int left = in.getInt(); left > 0; left--) {
            long id = in.getLong();
            AgentType type = readType(world);
            if (id <= previous
                    || id > world.lifeCycle.lastId()
                    || !world.lifeCycle.hasRoomFor(1)
                    || !columns.containsKey(type)) {
                throw Decoder.damaged("agent " + id + " is out of place");
            }
            population.add(id, type);
            previous = id;
        }
        Agent cursor = new Agent(world.environment);
        for (long ref : population.roster().stream().toArray()) {
            population.setTeam(ref, population.teams().number(in.getWord()));
            population.setPosition(ref, in.getDouble(), in.getDouble());
            population.setHealth(ref, in.getDouble(), in.getDouble());
            population.setCrowded(ref, in.getByte() != 0);
            cursor.at(ref);
            for (Column column : Objects.requireNonNull(columns.get(cursor.type()))) {
                readSlot(cursor, column);
            }
        }
    }

    private AgentType readType(WorldParts world) throws IOException {
        ArchetypeRunner runner = world.runners.find(in.getWord());
        if (runner == null) {
            throw Decoder.damaged("an agent's archetype is missing");
        }
        return runner.type;
    }

    private Column readColumn(Layout layout) throws IOException {
        Slot slot = layout.find(in.getText());
        Slot.Content content = Slot.Content.valueOf(in.getWord());
        return new Column(content, slot != null && slot.content() == content ? slot : null);
    }

    private void readSlot(Agent agent, Column column) throws IOException {
        Object object = column.content() == Slot.Content.OBJECT ? in.getObject() : null;
        long bits = switch (column.content()) {
            case BYTE, MARK -> in.getByte();
            case INT -> in.getInt();
            case LONG -> in.getLong();
            case DOUBLE -> Double.doubleToRawLongBits(in.getDouble());
            case AGENT -> agent.others().roster().find(in.getLong());
            case OBJECT -> 0;
        };
        Slot slot = column.slot();
        if (slot != null) {
            switch (slot.content()) {
                case BYTE, MARK -> agent.setByte(slot.offset(), (int) bits);
                case INT -> agent.setInt(slot.offset(), (int) bits);
                case LONG, DOUBLE, AGENT -> agent.setLong(slot.offset(), bits);
                case OBJECT -> agent.setObject(slot.offset(), object);
            }
        }
    }
}
