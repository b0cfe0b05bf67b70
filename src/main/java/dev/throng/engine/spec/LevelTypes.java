package dev.throng.engine.spec;

import dev.throng.engine.document.Place;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.solid.Wall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What both a level's document and the ops that change it are made of. */
public final class LevelTypes {
    public static final Type<Set<Blocks>> BLOCKS =
            Types.list(Types.choice(Blocks.class)).then((kinds, value, faults) -> Set.copyOf(kinds));

    public static final Set<Blocks> EVERYTHING = Set.of(Blocks.values());

    /** An obstacle's points travel in each event about it, so they are held to the length of a list. */
    public static final Type<List<Vec>> OBSTACLE_POINTS = polygon(Types.list(Geometry.PLACE), place -> "the polygon");

    public static final Type<Double> LINK_COST = Types.number(0, 1e9);

    private LevelTypes() {}

    /** Points that make a simple polygon. {@code subject} names one that does not. */
    public static Type<List<Vec>> polygon(Type<List<Vec>> points, Function<Place, String> subject) {
        return points.then((corners, value, faults) -> {
            if (corners.size() < ((Value.Items) value).items().size()) {
                return null;
            }
            Optional<String> fault = Wall.faultOf(corners);
            fault.ifPresent(phrase -> faults.error(value.place(), subject.apply(value.place()) + " " + phrase));
            return fault.isPresent() ? null : corners;
        });
    }
}
