package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the store knows of a world beyond its commands.
 *
 * @param tick the tick that recovery replays to
 * @param libraryChange the last change of the archetype library that the world has taken in
 * @param fault why the server stopped its clock; it stays until the next tick
 */
public record Progress(
        long tick,
        ClockMode clock,
        long libraryChange,
        boolean hotReload,
        @Nullable String fault) {
    /** How far ahead a realtime world stores its tick. */
    public static int lead(int tickRate) {
        return (tickRate + 1) / 2;
    }

    public Progress at(long otherTick) {
        return new Progress(otherTick, clock, libraryChange, hotReload, fault);
    }

    public Progress ticked(long newTick) {
        return new Progress(newTick, clock, libraryChange, hotReload, null);
    }

    public Progress on(ClockMode otherClock) {
        return new Progress(tick, otherClock, libraryChange, hotReload, fault);
    }

    public Progress stoppedBy(String reason) {
        return new Progress(tick, ClockMode.MANUAL, libraryChange, hotReload, reason);
    }

    public Progress reloaded(long change) {
        return new Progress(tick, clock, change, hotReload, fault);
    }

    /** A world that takes reloads again has taken in no change, so that all its archetypes are brought up to date. */
    public Progress withHotReload(boolean takesReloads) {
        return new Progress(tick, clock, takesReloads && !hotReload ? 0 : libraryChange, takesReloads, fault);
    }

    /** Whether the two differ in more than time, so that this one must be stored before anybody sees it. */
    public boolean differsInSettings(Progress other) {
        return clock != other.clock || hotReload != other.hotReload || !Objects.equals(fault, other.fault);
    }
}
