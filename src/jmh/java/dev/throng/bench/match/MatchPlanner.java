package dev.throng.bench.match;

import dev.throng.bench.Levels;
import dev.throng.bench.Meshes;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.view.Way;
import dev.throng.engine.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** Draws matches on the dungeon's mesh, from places that are spread evenly over the floor that can be reached. */
final class MatchPlanner {
    private static final int ENEMIES = 200;
    private static final int PLAYERS = 4;
    private static final int STOPS_A_LAP = 4;
    private static final double PLAYER_SPEED = 5;
    private static final double RADIUS = 0.5;

    /** In the entrance hall, from which most of the dungeon can be reached. */
    private static final Vec HALL = new Vec(5.568, -18.875, 10.497);

    private record Triangle(Vec a, Vec b, Vec c) {
        double area() {
            return Math.abs((b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y())) / 2;
        }

        Vec anywhere(Random random) {
            return Lap.between(a, Lap.between(b, c, random.nextDouble()), Math.sqrt(random.nextDouble()));
        }
    }

    private final World world;
    private final List<Triangle> triangles = new ArrayList<>();
    private final double largest;

    MatchPlanner(Path mesh, ArchetypeLibrary library) {
        WorldSpec spec = Levels.read(Meshes.world(mesh, "plan"), List.of());
        world = World.create(spec, library, Limits.DEFAULT);
        // A world finds ways only for the radius of an archetype that it holds.
        world.installFor(MatchPlan.ENEMY, library).ifPresent(world::apply);
        Polygons floors = Objects.requireNonNull(spec.level().navmesh()).floors();
        for (int index = 0; index < floors.count(); index++) {
            int[] fan = floors.polygon(index);
            for (int i = 2; i < fan.length; i++) {
                triangles.add(new Triangle(vertex(floors, fan[0]), vertex(floors, fan[i - 1]), vertex(floors, fan[i])));
            }
        }
        largest = triangles.stream().mapToDouble(Triangle::area).max().orElseThrow();
    }

    MatchPlan plan(int seed) {
        Random random = new Random(seed);
        return new MatchPlan(
                seed,
                Stream.generate(() -> anywhere(random)).limit(ENEMIES).toList(),
                Stream.generate(() -> lap(random)).limit(PLAYERS).toList());
    }

    private Lap lap(Random random) {
        List<Vec> stops =
                Stream.generate(() -> anywhere(random)).limit(STOPS_A_LAP).toList();
        List<Vec> corners = new ArrayList<>(List.of(stops.get(0)));
        for (int i = 0; i < STOPS_A_LAP; i++) {
            corners.addAll(way(stops.get(i), stops.get((i + 1) % STOPS_A_LAP)).points());
        }
        return Lap.along(corners, PLAYER_SPEED);
    }

    private Vec anywhere(Random random) {
        while (true) {
            Triangle triangle = triangles.get(random.nextInt(triangles.size()));
            if (random.nextDouble(largest) < triangle.area()) {
                Vec place = triangle.anywhere(random);
                if (way(HALL, place).reachable()) {
                    return place;
                }
            }
        }
    }

    private Way way(Vec from, Vec to) {
        return world.level().way(from, to, RADIUS).orElseThrow();
    }

    private static Vec vertex(Polygons floors, int index) {
        return new Vec(floors.x(index), floors.y(index), floors.z(index));
    }
}
