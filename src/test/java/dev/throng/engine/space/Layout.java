package dev.throng.engine.space;

import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** A seeded level for property tests, with JTS as the oracle for its geometry. Its walls lie round 0 to size. */
record Layout(String name, long seed, Bounds bounds, List<List<Vec>> walls, double radius, double size) {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    static Stream<Layout> all() {
        return IntStream.rangeClosed(1, 3).boxed().flatMap(Layout::everyKind);
    }

    static Stream<Layout> everyKind(int seed) {
        return Stream.of(
                scattered(seed, 30, 60, 0.5),
                scattered(seed, 20, 40, 0),
                stars(seed, 1, 0.4),
                stars(seed, 50, 20),
                needles(seed, 0.3),
                needles(seed, 0),
                tiles(seed, 0),
                tiles(seed, 0.25),
                tiles(seed, 0.5),
                maze(seed, 8),
                combs(seed, 0.5),
                combs(seed, 0.8),
                pillars(seed),
                saw(seed),
                clusters(seed));
    }

    /** Rectangles at any angle, which overlap each other and the bounds. */
    static Layout scattered(long seed, int count, double size, double radius) {
        Random random = new Random(seed);
        List<List<Vec>> walls = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            walls.add(plank(random, size, random.nextDouble(1, 9), random.nextDouble(0.5, 3)));
        }
        return new Layout("scattered", seed, square(size), walls, radius, size);
    }

    /** Concave walls with sharp tips and narrow notches, on the open plane. */
    static Layout stars(long seed, double scale, double radius) {
        Random random = new Random(seed);
        List<List<Vec>> walls = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            Vec centre = new Vec(random.nextDouble(50 * scale), random.nextDouble(50 * scale));
            int points = random.nextInt(5, 20);
            walls.add(IntStream.range(0, points)
                    .mapToObj(p -> polar(centre, 2 * Math.PI * p / points, random.nextDouble(0.3, 8) * scale))
                    .toList());
        }
        return new Layout("stars", seed, null, walls, radius, 50 * scale);
    }

    /** Very thin walls, which cross at acute angles and seal rooms. */
    static Layout needles(long seed, double radius) {
        Random random = new Random(seed);
        List<List<Vec>> walls =
                Stream.generate(() -> plank(random, 50, 30, 1e-4)).limit(16).toList();
        return new Layout("needles", seed, square(50), walls, radius, 50);
    }

    /** Unit squares that touch at sides and corners. */
    static Layout tiles(long seed, double radius) {
        Random random = new Random(seed);
        List<List<Vec>> walls = IntStream.range(0, 256)
                .filter(i -> random.nextInt(5) == 0)
                .mapToObj(i -> box(i % 16, i >> 4, i % 16 + 1, (i >> 4) + 1))
                .toList();
        return new Layout("tiles", seed, square(16), walls, radius, 16);
    }

    /** Each cell is open to the right or upwards, so all are connected. */
    static Layout maze(long seed, int cells) {
        Random random = new Random(seed);
        List<List<Vec>> walls = new ArrayList<>();
        for (int x = 2; x < 2 * cells; x += 2) {
            for (int y = 2; y < 2 * cells; y += 2) {
                walls.add(
                        random.nextBoolean()
                                ? box(x - 2.1, y - 0.1, x + 0.1, y + 0.1)
                                : box(x - 0.1, y - 2.1, x + 0.1, y + 0.1));
            }
        }
        return new Layout("maze", seed, square(2 * cells), walls, 0.6, 2 * cells);
    }

    /** Concave walls on whole coordinates, with slits that a body fits exactly or not at all. */
    static Layout combs(long seed, double radius) {
        Random random = new Random(seed);
        List<List<Vec>> walls = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            int left = random.nextInt(-4, 36);
            int bottom = random.nextInt(-4, 36);
            List<Vec> comb = new ArrayList<>(List.of(new Vec(left + 10, bottom), new Vec(left, bottom)));
            for (int x = left; x < left + 10; x++) {
                int top = bottom + random.nextInt(1, 6);
                comb.addAll(List.of(new Vec(x, top), new Vec(x + 1, top)));
            }
            walls.add(comb);
        }
        return new Layout("combs", seed, square(40), walls, radius, 40);
    }

    /** Round walls of many vertices, large and tiny. */
    static Layout pillars(long seed) {
        Random random = new Random(seed);
        List<List<Vec>> walls = new ArrayList<>();
        for (double width : new double[] {0.01, 0.3, 2, 5, 9}) {
            Vec centre = new Vec(random.nextDouble(40), random.nextDouble(40));
            walls.add(IntStream.range(0, 90)
                    .mapToObj(i -> polar(centre, i * Math.PI / 45, width))
                    .toList());
        }
        return new Layout("pillars", seed, seed % 2 == 0 ? null : square(40), walls, 0.1, 40);
    }

    /** A wall with hundreds of teeth within a body's radius. */
    static Layout saw(long seed) {
        Random random = new Random(seed);
        List<Vec> wall = new ArrayList<>(List.of(new Vec(2.5, 1), new Vec(2, 1)));
        for (int i = 0; i < 200; i++) {
            wall.add(new Vec(2 + i / 400.0, 2.1 + i % 2 * random.nextDouble(0.2)));
        }
        return new Layout("saw", seed, null, List.of(wall), 1, 5);
    }

    /** Small walls a very long way apart. */
    static Layout clusters(long seed) {
        List<List<Vec>> walls = new ArrayList<>(scattered(seed, 25, 50, 0).walls());
        walls.add(box(-900_000, -900_000, -899_999, -899_999));
        walls.add(box(700_000, 900_000, 700_001, 900_001));
        return new Layout("clusters", seed, null, walls, 0.5, 50);
    }

    static List<Vec> box(double left, double bottom, double right, double top) {
        return List.of(new Vec(left, bottom), new Vec(right, bottom), new Vec(right, top), new Vec(left, top));
    }

    static Bounds square(double size) {
        return new Bounds(Vec.ZERO, new Vec(size, size));
    }

    static Vec polar(Vec from, double angle, double distance) {
        return new Vec(from.x() + distance * StrictMath.cos(angle), from.y() + distance * StrictMath.sin(angle));
    }

    private static List<Vec> plank(Random random, double size, double length, double width) {
        double angle = random.nextDouble(2 * Math.PI);
        Vec a = new Vec(random.nextDouble(size), random.nextDouble(size));
        Vec b = polar(a, angle, length);
        return List.of(a, b, polar(b, angle + Math.PI / 2, width), polar(a, angle + Math.PI / 2, width));
    }

    static Geometry shape(Vec point) {
        return GEOMETRY.createPoint(new Coordinate(point.x(), point.y()));
    }

    static Geometry line(Vec a, Vec b) {
        return GEOMETRY.createLineString(new Coordinate[] {new Coordinate(a.x(), a.y()), new Coordinate(b.x(), b.y())});
    }

    Geometry solid() {
        return GEOMETRY.createGeometryCollection(
                walls.stream().map(Layout::polygon).toArray(Geometry[]::new));
    }

    private static Geometry polygon(List<Vec> wall) {
        CoordinateList ring = new CoordinateList();
        wall.forEach(point -> ring.add(new Coordinate(point.x(), point.y()), false));
        ring.closeRing();
        return GEOMETRY.createPolygon(ring.toCoordinateArray());
    }

    Level level() {
        return Level.of(bounds, walls);
    }

    Terrain terrain() {
        return level().terrain(radius);
    }

    boolean inBounds(Vec p) {
        return bounds == null || (Math.min(p.x(), p.y()) >= radius && Math.max(p.x(), p.y()) <= size - radius);
    }

    Vec anywhere(Random random) {
        return new Vec(random.nextDouble(-0.1, 1.1) * size, random.nextDouble(-0.1, 1.1) * size);
    }

    /** Often a place against a wall, or one with round coordinates, since those are the hard ones. */
    Vec freePlace(Terrain terrain, Random random) {
        Vec place = anywhere(random);
        Point p = at(
                random.nextInt(3) == 0 ? new Vec(Math.rint(place.x() * 4) / 4, Math.rint(place.y() * 4) / 4) : place);
        terrain.nearestFree(p);
        return vec(p);
    }

    static Point at(Vec place) {
        Point p = new Point();
        p.set(place.x(), place.y());
        return p;
    }

    static Vec vec(Point p) {
        return new Vec(p.x, p.y);
    }

    @Override
    public String toString() {
        return name + ", radius " + radius + ", seed " + seed;
    }
}
