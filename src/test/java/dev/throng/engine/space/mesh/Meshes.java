package dev.throng.engine.space.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import dev.throng.engine.spec.LevelReader;
import dev.throng.engine.spec.LevelSpec;

/** Small meshes, and questions to put to them. */
public final class Meshes {
    /** A yard of 20 by 20. A ramp from its west side leads up to a bridge at height 3, which ends over the yard at x = 16. */
    public static final String BRIDGE = """
            navmesh:
              vertices: [[0, 0, 0], [20, 0, 0], [20, 20, 0], [0, 20, 0], [0, 4, 0],
                         [-4, 0, 0], [-4, 4, 0], [-4, 10, 3], [-1, 10, 3], [-1, 4, 0],
                         [-4, 12, 3], [-1, 12, 3], [16, 10, 3], [16, 12, 3]]
              polygons: [[0, 1, 2, 3, 4], [5, 0, 4, 9, 6], [6, 9, 8, 7], [7, 8, 11, 10], [8, 12, 13, 11]]
            """;

    private Meshes() {}

    public static LevelSpec read(String yaml) {
        return LevelReader.TYPE.readDocument(Format.YAML.parseAsWritten(yaml, Limits.DEFAULT), Limits.DEFAULT);
    }

    static Level level(String yaml) {
        return Level.of(read(yaml).plan());
    }

    static Vec at(double x, double y, double z) {
        return new Vec(x, y, z);
    }

    static Point point(Vec place) {
        Point p = new Point();
        p.set(place.x(), place.y(), place.zOr(0));
        return p;
    }

    static Vec nearestFree(Terrain terrain, Vec place) {
        Point p = point(place);
        terrain.nearestFree(p);
        return at(p.x, p.y, p.z);
    }

    static PathRequest between(Vec from, Vec to) {
        return new PathRequest().between(from.x(), from.y(), from.zOr(0), to.x(), to.y(), to.zOr(0));
    }

    static Path path(Terrain terrain, Vec from, Vec to) {
        return new PathFinder().find(terrain, between(from, to));
    }

    /** On the ground plane. */
    static double length(Vec from, Path path) {
        double sum = 0;
        Vec last = from;
        for (Vec corner : path.points()) {
            sum += Vec.length(corner.x() - last.x(), corner.y() - last.y());
            last = corner;
        }
        return sum;
    }

    /** Takes a path with no links in short steps. Each leg must be a straight walk, and end where the path says. */
    static void walk(Terrain terrain, Vec from, Path path) {
        Point p = point(from);
        for (Vec corner : path.points()) {
            assertThat(terrain.canWalk(p.x, p.y, p.z, corner.x(), corner.y(), corner.z()))
                    .as("%s from %s to %s", path, from, corner)
                    .isTrue();
            for (int left = (int) (4 * Vec.length(corner.x() - p.x, corner.y() - p.y)) + 1; left > 0; left--) {
                terrain.move(p, (corner.x() - p.x) / left, (corner.y() - p.y) / left);
            }
            assertThat(at(p.x, p.y, p.z).distanceTo(corner))
                    .as("%s from %s at %s", path, from, corner)
                    .isLessThan(1e-6);
        }
    }
}
