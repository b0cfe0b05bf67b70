package dev.throng.engine.module;

import org.jspecify.annotations.Nullable;

/** The fields of an agent's view that its modules fill in. It is reused from agent to agent. */
public final class Appearance {
    public double flash;
    public @Nullable String state;

    /** Gives the values of an agent with no modules. */
    public void clear() {
        flash = 0;
        state = null;
    }
}
