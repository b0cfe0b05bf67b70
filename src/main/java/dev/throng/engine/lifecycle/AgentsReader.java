package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.BodySlots;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.crowd.Order;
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
    private record Column(Slot.Content content, @Nullable SavedSlot own) {}

    private record Columns(List<Column> saved, boolean areComplete, boolean haveOrders) {}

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
            Map<String, SavedSlot> own = new HashMap<>();
            SavedSlot.of(type, environment.population())
                    .forEach(slot -> own.put(slot.slot().key(), slot));
            List<Column> saved = in.getList(() -> readColumn(own));
            columns.put(
                    type,
                    new Columns(
                            saved,
                            rowSlots(saved).size() == type.layout().slots().size(),
                            hasOrder(saved)));
        }
        readIds(lastId);
        Population population = environment.population();
        Agent cursor = new Agent(environment);
        for (long ref : population.roster().stream().toArray()) {
            environment.allowance().checkTime();
            population.setTeam(ref, population.teams().number(in.getWord()));
            population.setPosition(ref, in.getDouble(), in.getDouble(), population.hasFloors() ? in.getDouble() : 0);
            population.setHealth(ref, in.getDouble(), in.getDouble());
            population.bodies().setStance(ref, in.getByte() == AgentsSection.STANCE_FOLLOWS ? in.getLong() : 0);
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
        if (!row.haveOrders() && agent.body().isMoving()) {
            // Its mover gives it an order on the next tick, and would drop its path if it did not seem to be on it.
            Order.markOnRoute(agent.body());
        }
    }

    /** Modules and nodes work their first values out from the saved variables, and must leave the saved slots alone. */
    private void beginUnsavedSlots(Agent agent, List<Column> saved) {
        Layout layout = agent.type().layout();
        List<Slot> slots = rowSlots(saved);
        Row kept = new Row(agent.clock());
        kept.open(new byte[layout.bytes()], new Object[layout.objects()]);
        slots.forEach(slot -> kept.copy(slot, agent, slot));
        runners.of(agent.type()).begin(agent);
        agent.intents().clear();
        slots.forEach(slot -> agent.copy(slot, kept, slot));
    }

    private static boolean hasOrder(List<Column> saved) {
        return saved.stream()
                .map(Column::own)
                .anyMatch(own -> own != null && own.isOfBody() && own.slot().offset() == BodySlots.KIND);
    }

    private static List<Slot> rowSlots(List<Column> saved) {
        return saved.stream()
                .map(Column::own)
                .filter(Objects::nonNull)
                .filter(own -> !own.isOfBody())
                .map(SavedSlot::slot)
                .toList();
    }

    private AgentType readType() throws IOException {
        ArchetypeRunner runner = runners.find(in.getWord());
        if (runner == null) {
            throw Decoder.damaged("an agent's archetype is missing");
        }
        return runner.type;
    }

    private Column readColumn(Map<String, SavedSlot> slots) throws IOException {
        SavedSlot own = slots.get(in.getText());
        Slot.Content content = Slot.Content.valueOf(in.getWord());
        return new Column(content, own != null && own.slot().content() == content ? own : null);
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
        SavedSlot own = column.own();
        if (own != null) {
            Slot slot = own.slot();
            Row row = own.rowOf(agent);
            switch (slot.content()) {
                case BYTE, MARK -> row.setByte(slot.offset(), (int) bits);
                case INT -> row.setInt(slot.offset(), (int) bits);
                case LONG, DOUBLE, AGENT -> row.setLong(slot.offset(), bits);
                case OBJECT -> row.setObject(slot.offset(), object);
            }
        }
    }
}
