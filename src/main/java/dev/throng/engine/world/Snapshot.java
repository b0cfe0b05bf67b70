package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Slot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A world's state at one tick, which any thread may encode. State is keyed by name and node path, never by offset or
 * seat, so that a later release can read it. {@link SnapshotReader} mirrors the order of writing.
 */
public final class Snapshot {
    static final long MAGIC = 0x5448524F4E470D0AL; // "THRONG\r\n"
    static final int FORMAT_VERSION = 1;

    private static final int CHECKSUM_BYTES = 16;

    private final WorldSetup setup;
    private final Environment environment;
    private final List<ArchetypeSource> sources;
    private final List<AgentType> types;
    private final EventLog events;
    private final boolean paused;
    private final long lastId;
    private final long lastRequest;
    private final List<RemoteTasks.Open> tasks;
    private final long[] awaitingPaths;
    private final long errorSecond;
    private final long[] errorAgents;

    Snapshot(WorldParts world) {
        Environment live = world.environment;
        Clock clock =
                new Clock(live.clock().rate(), live.clock().tick(), live.clock().gameTick());
        setup = world.setup;
        environment = new Environment(
                clock, new Population(live.population()), live.level(), live.maxAgents(), live.limits());

        sources = world.runners.library().sources();
        types = world.runners.all().stream()
                .map(runner -> runner.type)
                .filter(type -> type.population() > 0)
                .toList();
        events = new EventLog(world.events);
        paused = world.paused;
        lastId = world.lifeCycle.lastId();
        lastRequest = world.tasks.lastRequest();
        tasks = world.tasks.all();
        awaitingPaths = world.paths.ids();
        errorSecond = world.errors.second();
        errorAgents = world.errors.reported();
    }

    public long tick() {
        return environment.clock().tick();
    }

    /** A digest of the state. The wording of the archetypes, and the events that have passed, do not count. */
    public String checksum() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Encoder out = new Encoder(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            writeSetup(out);
            out.putLong(events.lastSeq());
            writeState(out);
            out.finish();
            return HexFormat.of().formatHex(digest.digest(), 0, CHECKSUM_BYTES);
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public void writeTo(OutputStream stream) throws IOException {
        stream.write(ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                .putLong(MAGIC)
                .putInt(FORMAT_VERSION)
                .array());
        Encoder out = new Encoder(stream);
        writeSetup(out);
        out.putList(sources, source -> {
            out.putText(source.name());
            out.putLong(source.revision());
            out.putWord(source.format().name());
            out.putText(source.text());
        });
        writeEvents(out);
        writeState(out);
        out.finish();
    }

    private void writeSetup(Encoder out) throws IOException {
        out.putLong(setup.seed());
        out.putInt(setup.tickRate());
        out.putInt(setup.maxAgents());
        Bounds bounds = setup.bounds();
        out.putPoints(bounds == null ? List.of() : List.of(bounds.min(), bounds.max()));
        out.putList(setup.walls(), out::putPoints);
        out.putLong(environment.clock().tick());
        out.putLong(environment.clock().gameTick());
    }

    private void writeEvents(Encoder out) throws IOException {
        out.putLong(events.lastDropped());
        out.putInt((int) (events.lastSeq() - events.lastDropped()));
        for (long seq = events.lastDropped() + 1; seq <= events.lastSeq(); seq++) {
            Event event = events.get(seq);
            out.putLong(event.tick());
            out.putWord(event.type().name());
            out.putLong(event.agent());
            out.putDouble(event.x());
            out.putDouble(event.y());
            out.putDouble(event.amount());
            out.putDouble(event.hp());
            out.putLong(event.other());
            out.putObject(event.details());
        }
    }

    private void writeState(Encoder out) throws IOException {
        out.putByte(paused ? 1 : 0);
        out.putLong(lastId);
        writeAgents(out);
        out.putLong(lastRequest);
        out.putList(tasks, open -> {
            out.putLong(open.task().request());
            out.putLong(open.task().agent());
            out.putLong(open.task().tick());
            out.putWord(open.task().task());
            out.putObject(open.task().args());
            out.putWord(open.slot());
        });
        out.putLongs(awaitingPaths);
        out.putLong(errorSecond);
        out.putLongs(errorAgents);
    }

    /** All ids come before any row, because a row may refer to a later agent. */
    private void writeAgents(Encoder out) throws IOException {
        Map<AgentType, Slot[]> slots = new HashMap<>();
        out.putList(types, type -> {
            List<Slot> byKey = type.layout().slots().stream()
                    .sorted(Comparator.comparing(Slot::key))
                    .toList();
            slots.put(type, byKey.toArray(Slot[]::new));
            out.putWord(type.name());
            out.putList(byKey, slot -> {
                out.putText(slot.key());
                out.putWord(slot.content().name());
            });
        });
        Population population = environment.population();
        long[] refs = population.roster().stream().toArray();
        out.putInt(refs.length);
        for (long ref : refs) {
            out.putLong(Refs.id(ref));
            out.putWord(population.type(ref).name());
        }
        Agent cursor = new Agent(environment);
        for (long ref : refs) {
            out.putWord(population.teams().name(population.team(ref)).value());
            out.putDouble(population.x(ref));
            out.putDouble(population.y(ref));
            out.putDouble(population.hp(ref));
            out.putDouble(population.maxHp(ref));
            out.putByte(population.isCrowded(ref) ? 1 : 0);
            cursor.at(ref);
            for (Slot slot : Objects.requireNonNull(slots.get(cursor.type()))) {
                writeSlot(out, cursor, slot);
            }
        }
    }

    private static void writeSlot(Encoder out, Agent agent, Slot slot) throws IOException {
        switch (slot.content()) {
            case BYTE -> out.putByte(agent.getByte(slot.offset()));
            case MARK -> out.putByte(agent.getByte(slot.offset()) & Slot.STATUS_MASK);
            case INT -> out.putInt(agent.getInt(slot.offset()));
            case LONG, DOUBLE -> out.putLong(agent.getLong(slot.offset()));
            case AGENT -> out.putLong(Refs.id(agent.others().current(agent.getLong(slot.offset()))));
            case OBJECT -> out.putObject(agent.getObject(slot.offset()));
        }
    }
}
