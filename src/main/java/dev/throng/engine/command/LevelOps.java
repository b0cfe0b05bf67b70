package dev.throng.engine.command;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.level.LevelTypes;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import java.util.List;
import java.util.Set;

/** The ops that change a level. */
final class LevelOps {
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
    private static final Property<String> LINK = Property.required("link", Types.NAME, "The link's name.");
    private static final Property<Boolean> USABLE =
            Property.optional("enabled", Types.BOOL, "Whether paths may use it.");
    private static final Property<Double> COST = Property.optional(
                    "cost", LevelTypes.LINK_COST, "What a path pays to cross it.")
            .in("world units");

    static final Shape OBSTACLE_SHAPE = Shape.of(OBSTACLE, BLOCKING, POINTS, BLOCKS, HEIGHT);
    static final Shape LINK_SHAPE = Shape.of(LINK, USABLE, COST);

    private LevelOps() {}

    static Command setObstacle(Fields fields) {
        Set<Blocks> blocks = fields.find(BLOCKS);
        return new Command.SetObstacle(
                fields.get(OBSTACLE),
                fields.find(BLOCKING),
                fields.find(POINTS),
                blocks == null ? null : blocks.stream().sorted().toList(),
                fields.find(HEIGHT));
    }

    static Command setLink(Fields fields) {
        return new Command.SetLink(fields.get(LINK), fields.find(USABLE), fields.find(COST));
    }
}
