package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.state.Row;
import dev.throng.engine.state.Slot;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All agents with their rows, which {@link AgentsReader} reads. State is keyed by name and node path, never by offset or
 * seat, so that a later release can read it.
 */
final class AgentsSection {
    static final SectionType TYPE = new SectionType("agents", 3, true);

    /** Version 1 has no stances, and 0 or 1 in place of this byte. */
    static final int STANCE_FOLLOWS = 2;

    private final Environment environment;
    private final List<AgentType> types;
    private final long lastId;

    AgentsSection(Environment live, long lastId, CopyBuffers buffers) {
        environment = new Environment(
                live.seed(),
                live.clock(),
                new Population(live.population(), buffers),
                live.level(),
                live.maxAgents(),
                live.limits());
        types = List.copyOf(live.population().typesInUse());
        this.lastId = lastId;
    }

    /** All ids come before any row, because a row may refer to a later agent. */
    void write(Encoder out) throws IOException {
        out.putLong(lastId);
        Map<AgentType, SavedSlot[]> slots = new HashMap<>();
        out.putList(types, type -> {
            List<SavedSlot> byKey = SavedSlot.of(type, environment.population());
            slots.put(type, byKey.toArray(SavedSlot[]::new));
            out.putWord(type.name());
            out.putList(byKey, saved -> {
                out.putText(saved.slot().key());
                out.putWord(saved.slot().content().name());
            });
        });
        Population population = environment.population();
        long[] refs = population.roster().stream().toArray();
        out.putInt(refs.length);
        for (long ref : refs) {
            out.putLong(Refs.id(ref));
            out.putWord(population.type(ref).name());
        }
        Agent cursor = Agent.reader(environment);
        for (long ref : refs) {
            out.putWord(population.teamName(ref));
            out.putDouble(population.x(ref));
            out.putDouble(population.y(ref));
            if (population.hasFloors()) {
                out.putDouble(population.z(ref));
            }
            out.putDouble(population.hp(ref));
            out.putDouble(population.maxHp(ref));
            out.putByte(STANCE_FOLLOWS);
            out.putLong(population.bodies().stance(ref));
            cursor.at(ref);
            for (SavedSlot saved : Objects.requireNonNull(slots.get(cursor.type()))) {
                writeSlot(out, saved.rowOf(cursor), saved.slot());
            }
        }
    }

    private void writeSlot(Encoder out, Row row, Slot slot) throws IOException {
        switch (slot.content()) {
            case BYTE -> out.putByte(row.getByte(slot.offset()));
            case MARK -> out.putByte(row.getByte(slot.offset()) & Slot.STATUS_MASK);
            case INT -> out.putInt(row.getInt(slot.offset()));
            case LONG, DOUBLE -> out.putLong(row.getLong(slot.offset()));
            case AGENT -> out.putLong(Refs.id(environment.population().current(row.getLong(slot.offset()))));
            case OBJECT -> out.putObject(row.getObject(slot.offset()));
        }
    }
}
