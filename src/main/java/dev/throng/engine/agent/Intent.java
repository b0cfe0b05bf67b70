package dev.throng.engine.agent;

import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/** Something that an agent does to the world, held until the tick's end. Instances are reused. */
public final class Intent {
    public enum Action {
        DAMAGE,
        HEAL,
        DESPAWN,
        SIGNAL,
        SPAWN,
        NOTIFY,
        NOISE,
        REQUEST_TASK,
        CANCEL_TASK,
        FIND_PATH,
        SWITCH_OBSTACLE,
        SYSTEM,
        ERROR
    }

    public Action action = Action.ERROR;
    public long actor;
    public long target;

    /** Hit points or a count of agents. */
    public double amount;

    public double x;
    public double y;
    public double z;
    public double radius;

    /** Of a spawn; null for the actor's own. */
    public @Nullable String team;

    public @Nullable SystemIntent ofSystem;

    /** The slot in the actor's row that tracks a remote task. */
    public int slot;

    /** A signal, task, archetype, variable or obstacle; or an error's message. */
    public String name = "";

    public Datum data = Datum.NULL;

    Intent() {}
}
