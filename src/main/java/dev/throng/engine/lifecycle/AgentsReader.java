package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Row;
import dev.throng.engine.state.Slot;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads an {@link AgentsSection}. A saved slot that today's layout lacks is passed over, and a slot that was not saved
 * takes the value that it has in a newborn.
 */
final class AgentsReader {

    /** A saved slot, and the one that takes its value. */
    private record Column(Slot.Content content, @Nullable Slot slot) {}

    private record Columns(List<Column> saved, boolean areComplete) {}

    private final Decoder in;
    private final Environment environment;
    private final ArchetypeRunners runners;
    private final Map<AgentType, Columns> columns = new HashMap<>();

    AgentsReader(Decoder in, Environment environment) {
        this.in = in;
        this.environment = environment;
        runners = environment.system(ArchetypeRunners.class);
    }

    /** Fills the population, and returns the last id that was given out. */
    long read() throws IOException {
        long lastId = in.getLong();
        for (int left = in.getInt(); left > 0; left--) {
            AgentType type = readType();
            List<Column> saved = in.getList(() -> readColumn(type.layout()));
            long matched =
                    saved.stream().filter(column -> column.slot() != null).count();
            columns.put(
                    type, new Columns(saved, matched == type.layout().slots().size()));
        }
        readIds(lastId);
        Population population = environment.population();
        Agent cursor = new Agent(environment);
        for (long ref : population.roster().stream().toArray()) {
            environment.allowance().checkTime();
            population.setTeam(ref, population.teams().number(in.getWord()));
            population.setPosition(ref, in.getDouble(), in.getDouble(), population.hasFloors() ? in.getDouble() : 0);
            population.setHealth(ref, in.getDouble(), in.getDouble());
            population.stances().set(ref, in.getByte() == AgentsSection.STANCE_FOLLOWS ? in.getLong() : 0);
            readRow(cursor.at(ref));
        }
        return lastId;
    }

    private void readIds(long lastId) throws IOException {
        Population population = environment.population();
        long previous = 0;
        for (int left = in.getInt(); left > 0; left--) {
            long id = in.getLong();
            AgentType type = readType();
            if (id <= previous
                    || id > lastId
                    || population.roster().size() >= environment.maxAgents()
                    || !columns.containsKey(type)) {
                throw Decoder.damaged("agent " + id + " is out of place");
            }
            population.add(id, type);
            previous = id;
        }
    }

    private void readRow(Agent agent) throws IOException {
        Columns row = Objects.requireNonNull(columns.get(agent.type()));
        if (!row.areComplete()) {
            agent.seedRandom(environment.seed());
            runners.of(agent.type()).setFirstValues(agent);
        }
        for (Column column : row.saved()) {
            readSlot(agent, column);
        }
        if (!row.areComplete()) {
            beginUnsavedSlots(agent, row.saved());
        }
    }

    /** Modules and nodes work their first values out from the saved variables, and must leave the saved slots alone. */
    private void beginUnsavedSlots(Agent agent, List<Column> saved) {
        Layout layout = agent.type().layout();
        List<Slot> slots =
                saved.stream().map(Column::slot).filter(Objects::nonNull).toList();
        Row kept = new Row(agent.clock());
        kept.open(new byte[layout.bytes()], new Object[layout.objects()]);
        slots.forEach(slot -> kept.copy(slot, agent, slot));
        runners.of(agent.type()).begin(agent);
        agent.intents().clear();
        slots.forEach(slot -> agent.copy(slot, kept, slot));
    }

    private AgentType readType() throws IOException {
        ArchetypeRunner runner = runners.find(in.getWord());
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
            case AGENT -> agent.population().roster().find(in.getLong());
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
