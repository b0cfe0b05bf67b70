package dev.throng.engine.command;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A change that comes from outside and applies between two ticks. A null field means "not given". */
public sealed interface Command {

    record Spawn(
            String archetype,
            int count,
            Vec position,
            double spread,
            double facing,
            @Nullable String team,
            @Nullable Double hp,
            @Nullable Double maxHp,
            boolean invulnerable,
            Map<String, Datum> blackboard)
            implements Command {

        public static Spawn of(String archetype, int count, Vec position, double spread, @Nullable String team) {
            return new Spawn(archetype, count, position, spread, 0, team, null, null, false, Map.of());
        }
    }

    record Update(
            long agent,
            @Nullable Vec position,
            @Nullable Vec velocity,
            @Nullable Double facing,
            @Nullable String team,
            @Nullable Double hp,
            @Nullable Double maxHp,
            @Nullable Boolean invulnerable,
            Map<String, Datum> blackboard)
            implements Command {}

    record Damage(long agent, double amount, @Nullable Long source) implements Command {}

    record AreaDamage(
            double amount,
            Vec center,
            double radius,
            @Nullable String team,
            @Nullable Long source) implements Command {}

    record Heal(long agent, double amount, @Nullable Long source) implements Command {}

    record Despawn(long agent) implements Command {}

    /** Answers a remote task. If {@code agent} is given, the request must be that agent's. */
    record CompleteTask(long request, @Nullable Long agent, boolean success, Map<String, Datum> blackboard)
            implements Command {}

    record SetPaused(boolean paused) implements Command {}

    /** Gives the world these revisions. Living agents of an archetype that changes are reloaded. */
    record Install(List<ArchetypeSource> sources) implements Command {}

    /** Drops an archetype that nothing in the world uses. */
    record Uninstall(String archetype) implements Command {}
}
