package dev.throng.engine.navigation;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.spec.LevelLimits;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.LevelTypes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes an obstacle, or with {@code points} creates it. */
public record SetObstacleCommand(
        String obstacle,
        @Nullable Boolean enabled,
        @Nullable List<Vec> points,
        @Nullable List<Blocks> blocks,
        @Nullable Double height)
        implements Command {
    static final Property<String> OBSTACLE = Property.required("obstacle", Types.NAME, "The obstacle's name.");
    private static final Property<Boolean> BLOCKING =
            Property.optional("enabled", Types.BOOL, "Whether it blocks. A new one does.");
    private static final Property<List<Vec>> POINTS =
            Property.optional("points", LevelTypes.OBSTACLE_POINTS, "Its polygon. A new one needs it.");
    private static final Property<Set<Blocks>> BLOCKS =
            Property.optional("blocks", LevelTypes.BLOCKS, "What it stops. A new one stops all.");
    private static final Property<Double> HEIGHT = Property.optional(
                    "height",
                    Types.POSITIVE,
                    "How far above its points it reaches, in a world with a `navmesh`. A new one reaches 2.")
            .in("world units");

    static final Op OP = Op.of(
            "set_obstacle",
            SetObstacleCommand.class,
            Shape.of(OBSTACLE, BLOCKING, POINTS, BLOCKS, HEIGHT),
            SetObstacleCommand::of);

    private static SetObstacleCommand of(Fields fields) {
        Set<Blocks> blocks = fields.find(BLOCKS);
        return new SetObstacleCommand(
                fields.get(OBSTACLE),
                fields.find(BLOCKING),
                fields.find(POINTS),
                blocks == null ? null : blocks.stream().sorted().toList(),
                fields.find(HEIGHT));
    }

    @Override
    public long cost(Costs costs) {
        return points == null ? 0 : costs.obstacle(obstacle, points);
    }

    @Override
    public Outcome applyTo(Environment world) {
        Obstacle old = world.level().obstacle(obstacle);
        if (old == null) {
            if (points == null) {
                return unknown(world.level(), obstacle, " (a new one needs 'points')");
            }
            old = new Obstacle(obstacle, points, LevelTypes.EVERYTHING, true);
        }
        world.system(LevelChanges.class)
                .put(new Obstacle(
                        old.name(),
                        points == null
                                ? old.points()
                                : points.stream()
                                        .map(point -> world.vec(point.x(), point.y(), point.zOr(0)))
                                        .toList(),
                        blocks == null ? old.blocks() : Set.copyOf(blocks),
                        Objects.requireNonNullElse(enabled, old.enabled()),
                        height == null || !world.hasFloors() ? old.height() : height));
        return Outcome.DONE;
    }

    /** Switching an obstacle passes none. */
    @Override
    public Optional<String> limitPassedIn(Environment world) {
        if (points == null) {
            return Optional.empty();
        }
        Obstacle old = world.level().obstacle(obstacle);
        int added = points.size() - (old == null ? 0 : old.points().size());
        LevelSpec now = world.system(LevelChanges.class).source();
        int obstacles = old == null ? now.obstacles().size() + 1 : 0;
        Optional<String> tooLarge =
                added > 0 ? LevelLimits.faultOf(obstacles, now.vertices() + added, world.limits()) : Optional.empty();
        return tooLarge.isPresent() ? tooLarge : LevelLimits.tangleWith(now, obstacle, points, world.limits());
    }

    static Outcome unknown(Level level, String name, String hint) {
        List<String> names =
                level.plan().obstacles().stream().map(Obstacle::name).toList();
        return Outcome.notFound("obstacle", Spelling.unknown("obstacle", name, names) + hint);
    }
}
