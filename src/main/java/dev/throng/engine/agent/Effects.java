package dev.throng.engine.agent;

import java.util.ArrayList;
import java.util.List;

/** One cursor's buffer of effects. The world applies all buffers in agent-id order. */
public final class Effects {
    private static final List<String> SIGNAL_FIELDS = List.of("signal", "data");

    private final Agent agent;
    private final List<Effect> pool = new ArrayList<>();
    private int size;

    Effects(Agent agent) {
        this.agent = agent;
    }

    public void damage(long target, double amount) {
        Effect effect = add(Effect.Action.DAMAGE);
        effect.target = target;
        effect.amount = amount;
    }

    /** Damages the hostiles within a circle. It is one effect however many they are, which bounds the buffer. */
    public void blast(double x, double y, double radius, double amount) {
        Effect effect = add(Effect.Action.BLAST);
        effect.x = x;
        effect.y = y;
        effect.radius = radius;
        effect.amount = amount;
    }

    public void heal(long target, double amount) {
        Effect effect = add(Effect.Action.HEAL);
        effect.target = target;
        effect.amount = amount;
    }

    public void despawn() {
        add(Effect.Action.DESPAWN);
    }

    public void signal(Datum.Text signal, Datum.Entries data) {
        add(Effect.Action.SIGNAL).data = Datum.Entries.of(SIGNAL_FIELDS, signal, data);
    }

    public void spawn(String archetype, int count, double x, double y, Datum.Entries blackboard) {
        Effect effect = add(Effect.Action.SPAWN, archetype, blackboard);
        effect.amount = count;
        effect.x = x;
        effect.y = y;
    }

    /** Sets a variable on the allies within a radius. */
    public void tell(String variable, Datum value, double radius) {
        Effect effect = add(Effect.Action.NOTIFY, variable, value);
        effect.radius = radius;
        effect.x = agent.x();
        effect.y = agent.y();
    }

    public void requestTask(int slot, String task, Datum.Entries args) {
        add(Effect.Action.REQUEST_TASK, task, args).slot = slot;
    }

    /** Withdraws the slot's request, if one is open. */
    public void cancelTask(int slot) {
        add(Effect.Action.CANCEL_TASK).slot = slot;
    }

    /** Reports what a node or a module threw, unless it merely lacked a value. */
    public void error(String culprit, RuntimeException cause) {
        if (!(cause instanceof EvaluationException known) || known.isReported()) {
            // The JIT may drop the message of an exception that it throws often, and events must not depend on it.
            String message = cause instanceof EvaluationException
                    ? cause.getMessage()
                    : cause.getClass().getName();
            add(Effect.Action.ERROR, culprit + ": " + message, Datum.NULL);
        }
    }

    void findPath() {
        add(Effect.Action.FIND_PATH);
    }

    public int size() {
        return size;
    }

    public Effect get(int index) {
        return pool.get(index);
    }

    public void clear() {
        size = 0;
    }

    private Effect add(Effect.Action action, String name, Datum data) {
        Effect effect = add(action);
        effect.name = name;
        effect.data = data;
        return effect;
    }

    private Effect add(Effect.Action action) {
        if (size == pool.size()) {
            pool.add(new Effect());
        }
        Effect effect = pool.get(size++);
        effect.action = action;
        effect.actor = agent.ref();
        return effect;
    }
}
