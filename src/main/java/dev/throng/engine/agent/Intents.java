package dev.throng.engine.agent;

import dev.throng.engine.memory.ValueChanges;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One cursor's buffer of intents. The world applies all buffers in agent-id order. */
public final class Intents {
    private static final int NEW_PER_MEMORY_CHECK = 512;

    private static final List<String> SIGNAL_FIELDS = List.of("signal", "data");

    private final Agent agent;
    private final @Nullable ValueChanges changes;
    private final List<Intent> pool = new ArrayList<>();
    private int size;

    Intents(Agent agent, @Nullable ValueChanges changes) {
        this.changes = changes;
        this.agent = agent;
    }

    public void damage(long target, double amount) {
        Intent intent = add(Intent.Action.DAMAGE);
        intent.target = target;
        intent.amount = amount;
    }

    public void heal(long target, double amount) {
        Intent intent = add(Intent.Action.HEAL);
        intent.target = target;
        intent.amount = amount;
    }

    public void add(SystemIntent intent) {
        add(Intent.Action.SYSTEM).ofSystem = intent;
    }

    public void despawn() {
        add(Intent.Action.DESPAWN);
    }

    public void signal(Datum.Text signal, Datum.Entries data) {
        add(Intent.Action.SIGNAL, signal.value(), Datum.Entries.of(SIGNAL_FIELDS, signal, data));
    }

    public void spawn(
            String archetype,
            int count,
            double x,
            double y,
            double z,
            double spread,
            @Nullable String team,
            Datum.Entries blackboard) {
        Intent intent = add(Intent.Action.SPAWN, archetype, blackboard);
        intent.amount = count;
        intent.radius = spread;
        intent.team = team;
        intent.x = x;
        intent.y = y;
        intent.z = z;
    }

    /** Sets a variable on the allies within a radius. */
    public void tell(String variable, Datum value, double radius) {
        broadcast(Intent.Action.NOTIFY, variable, value, radius);
    }

    public void switchObstacle(String obstacle, boolean enabled) {
        add(Intent.Action.SWITCH_OBSTACLE, obstacle, Datum.of(enabled));
    }

    public void makeNoise(double radius) {
        Datum place = Datum.Vector.of(agent.environment().vec(agent.x(), agent.y(), agent.z()));
        broadcast(Intent.Action.NOISE, "", place, radius);
    }

    private void broadcast(Intent.Action action, String name, Datum data, double radius) {
        Intent intent = add(action, name, data);
        intent.radius = radius;
        intent.x = agent.x();
        intent.y = agent.y();
        intent.z = agent.z();
    }

    public void requestTask(int slot, String task, Datum.Entries args) {
        add(Intent.Action.REQUEST_TASK, task, args).slot = slot;
    }

    /** Withdraws the slot's request, if one is open. */
    public void cancelTask(int slot) {
        add(Intent.Action.CANCEL_TASK).slot = slot;
    }

    /** Reports what a node or a module threw, unless it merely lacked a value. A stop is thrown on. */
    public void error(String culprit, RuntimeException cause) {
        if (cause instanceof StoppedException) {
            throw cause;
        }
        if (!(cause instanceof EvaluationException known) || known.isReported()) {
            // The JIT may drop the message of an exception that it throws often, and events must not depend on it.
            String message = cause instanceof EvaluationException
                    ? cause.getMessage()
                    : cause.getClass().getName();
            add(Intent.Action.ERROR, culprit + ": " + message, Datum.NULL);
        }
    }

    public void findPath() {
        add(Intent.Action.FIND_PATH);
    }

    public int size() {
        return size;
    }

    public Intent get(int index) {
        return pool.get(index);
    }

    /** How many it has had at once, and keeps for reuse. */
    public int capacity() {
        return pool.size();
    }

    public void clear() {
        for (int i = 0; i < size; i++) {
            pool.get(i).data = Datum.NULL;
            pool.get(i).ofSystem = null;
        }
        size = 0;
    }

    private Intent add(Intent.Action action, String name, Datum data) {
        if (changes != null) {
            changes.send(data);
        }
        Intent intent = add(action);
        intent.name = name;
        intent.data = data;
        return intent;
    }

    private Intent add(Intent.Action action) {
        if (size == pool.size()) {
            if (changes != null && (size + 1) % NEW_PER_MEMORY_CHECK == 0) {
                agent.environment().allowance().checkMemory();
            }
            pool.add(new Intent());
        }
        Intent intent = pool.get(size++);
        intent.action = action;
        intent.actor = agent.ref();
        return intent;
    }
}
