package dev.throng.engine.module;

import org.jspecify.annotations.Nullable;

/** The fields of an agent's view that its modules fill in.  */
public final class Appearance {
    public double flash;
    public @Nullable String state;
}
