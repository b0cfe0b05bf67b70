package dev.throng.engine.space.level;

import dev.throng.engine.space.index.BoxTree.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** The convex hulls of what the boxes of a tree hold, seen from above. Each is made when it is first asked for. */
final class Hulls {
    private final GeometryFactory factory = new GeometryFactory();
    private final Map<Cell, List<Coordinate>> known = new HashMap<>();
    private final Function<Cell, Coordinate> placeOfLeaf;

    Hulls(Function<Cell, Coordinate> placeOfLeaf) {
        this.placeOfLeaf = placeOfLeaf;
    }

    List<Coordinate> of(Cell box) {
        List<Coordinate> hull = known.get(box);
        if (hull == null) {
            hull = box.low == null || box.high == null
                    ? List.of(placeOfLeaf.apply(box))
                    : merge(of(box.low), of(box.high));
            known.put(box, hull);
        }
        return hull;
    }

    private List<Coordinate> merge(List<Coordinate> a, List<Coordinate> b) {
        Coordinate[] all = Stream.concat(a.stream(), b.stream()).distinct().toArray(Coordinate[]::new);
        return List.of(
                all.length <= 3
                        ? all
                        : new ConvexHull(all, factory).getConvexHull().getCoordinates());
    }
}
