package dev.throng.engine.system;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Op;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.snapshot.SectionType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is declared about a kind of system.
 *
 * @param phase null if it has no step in the tick
 * @param section null if it keeps nothing from one tick to the next
 */
public record SystemType(
        Factory factory, @Nullable Phase phase, @Nullable SectionType section, List<Op> ops) {
    public interface Factory {
        /** It finds the systems before it in the list through the environment. Null if this world can never use it. */
        @Nullable
        WorldSystem create(Environment environment, EventLog events);
    }

    public static SystemType of(Factory factory) {
        return new SystemType(factory, null, null, List.of());
    }

    public SystemType tickingIn(Phase when) {
        return new SystemType(factory, when, section, ops);
    }

    public SystemType savedAs(SectionType type) {
        return new SystemType(factory, phase, type, ops);
    }

    public SystemType withOps(Op... own) {
        return new SystemType(factory, phase, section, List.of(own));
    }
}
