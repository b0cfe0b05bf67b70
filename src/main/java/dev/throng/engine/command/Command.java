package dev.throng.engine.command;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.level.LevelSpec;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A change that comes from outside and applies between two ticks. A null field means "not given". */
public sealed interface Command
        permits Command.Spawn,
                Command.Update,
                Command.Damage,
                Command.AreaDamage,
                Command.Heal,
                Command.AddThreat,
                Command.Noise,
                Command.Despawn,
                Command.CompleteTask,
                Command.SetObstacle,
                Command.RemoveObstacle,
                Command.SetLink,
                Command.ReplaceLevel,
                Command.SetPaused,
                Command.Install,
                Command.Uninstall,
                CombatCommand {

    Outcome sendTo(Handler handler);

    /** One method for each command, so that one which nobody applies does not compile. */
    interface Handler {
        Outcome handle(Spawn command);

        Outcome handle(Update command);

        Outcome handle(Damage command);

        Outcome handle(AreaDamage command);

        Outcome handle(Heal command);

        Outcome handle(AddThreat command);

        Outcome handle(Noise command);

        Outcome handle(Despawn command);

        Outcome handle(CompleteTask command);

        Outcome handle(SetObstacle command);

        Outcome handle(RemoveObstacle command);

        Outcome handle(SetLink command);

        Outcome handle(ReplaceLevel command);

        Outcome handle(CombatCommand command);

        Outcome handle(SetPaused command);

        Outcome handle(Install command);

        Outcome handle(Uninstall command);
    }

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

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }

        public Spawn at(Vec place) {
            return new Spawn(archetype, count, place, spread, facing, team, hp, maxHp, invulnerable, blackboard);
        }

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
            implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record Damage(long agent, double amount, @Nullable Long source) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** {@code useRaycast} is true or null, so that a command without it is stored and fingerprinted in one way. */
    record AreaDamage(
            double amount,
            Vec center,
            double radius,
            @Nullable String team,
            @Nullable Long source,
            @Nullable Boolean useRaycast,
            @Nullable Double fovAngle,
            @Nullable Double facing,
            @Nullable Double knockback)
            implements Command {

        public AreaDamage {
            useRaycast = Objects.equals(useRaycast, true) ? useRaycast : null;
        }

        public AreaDamage(double amount, Vec center, double radius, @Nullable String team, @Nullable Long source) {
            this(amount, center, radius, team, source, null);
        }

        public AreaDamage(
                double amount,
                Vec center,
                double radius,
                @Nullable String team,
                @Nullable Long source,
                @Nullable Boolean useRaycast) {
            this(amount, center, radius, team, source, useRaycast, null, null, null);
        }

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record Heal(long agent, double amount, @Nullable Long source) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record AddThreat(long agent, long source, double amount) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record Noise(Vec position, double radius, @Nullable Long source) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record Despawn(long agent) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** Answers a remote task. If {@code agent} is given, the request must be that agent's. */
    record CompleteTask(long request, @Nullable Long agent, boolean success, Map<String, Datum> blackboard)
            implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** Changes an obstacle, or with {@code points} creates it. */
    record SetObstacle(
            String obstacle,
            @Nullable Boolean enabled,
            @Nullable List<Vec> points,
            @Nullable List<Blocks> blocks,
            @Nullable Double height)
            implements Command {

        public SetObstacle(
                String obstacle, @Nullable Boolean enabled, @Nullable List<Vec> points, @Nullable List<Blocks> blocks) {
            this(obstacle, enabled, points, blocks, null);
        }

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record RemoveObstacle(String obstacle) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** What is null stays as it is. */
    record SetLink(
            String link,
            @Nullable Boolean enabled,
            @Nullable Double cost) implements Command {
        public SetLink(String link, boolean enabled) {
            this(link, enabled, null);
        }

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record ReplaceLevel(LevelSpec level) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    record SetPaused(boolean paused) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** Gives the world these revisions. Living agents of an archetype that changes are reloaded. */
    record Install(List<ArchetypeSource> sources) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }

    /** Drops an archetype that nothing in the world uses. */
    record Uninstall(String archetype) implements Command {

        @Override
        public Outcome sendTo(Handler handler) {
            return handler.handle(this);
        }
    }
}
