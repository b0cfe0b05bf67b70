package dev.throng.engine.floors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Agents walk the routes that Godot found on meshes that it baked. Each step is held against the file's own polygons. */
class WalkingBakedMeshesTest {
    private static final Path MESHES = Path.of(System.getProperty("navmesh.samples", "../shared/levels/navmesh"));
    private static final String WALKER = """
            blackboard: {goal: {type: vector}}
            tree: {sequence: [{move_to: {target: goal, speed: 5, arrive_dist: 0.1}}, {emit: there}, despawn]}
            """;
    private static final double TOLERANCE = 0.02;

    private final STRtree polygons = new STRtree();

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "undulating"})
    void eachAgentArrivesAndKeepsToTheMesh(String name) throws IOException {
        assumeTrue(Files.isDirectory(MESHES), "there is no " + MESHES);
        Arena arena = new Arena(read(Files.readString(MESHES.resolve(name + ".tres"))));
        arena.define("walker", WALKER);
        Map<Long, Vec> goals = new HashMap<>();
        for (String line : Files.readAllLines(MESHES.resolve(name + ".paths.csv"))) {
            if (line.contains("true")) {
                List<Vec> ends = points(line.substring(0, line.indexOf("true")));
                // Each has a team of its own, so that none waits for another.
                String spawn = "op: spawn, archetype: walker, team: t%d, position: %s, blackboard: {goal: %s}";
                goals.put(
                        arena.must(spawn.formatted(goals.size(), written(ends.get(0)), written(ends.get(1))))
                                .get(0),
                        ends.get(1));
            }
        }
        assertThat(goals).hasSizeGreaterThan(30);

        Map<Long, Vec> places = new HashMap<>();
        for (int tick = 0; tick < 600 && arena.world().agentCount() > 0; tick++, arena.tick(1)) {
            for (long id : arena.world().query().ids()) {
                Vec at = arena.world().query().position(id);
                Vec before = Objects.requireNonNullElse(places.put(id, at), at);
                double across = Vec.length(at.x() - before.x(), at.y() - before.y());
                assertThat(isOnMesh(at))
                        .as("agent %d at %s is on the mesh", id, at)
                        .isTrue();
                assertThat(across).as("the step to %s", at).isLessThan(1.01);
                assertThat(Math.abs(at.z() - before.z()))
                        .as("the rise from %s to %s", before, at)
                        .isLessThan(1.2);
            }
        }

        assertThat(arena.world().query().ids()).as("still under way").isEmpty();
        goals.forEach((id, goal) ->
                assertThat(places.get(id).distanceTo(goal)).as("agent %d", id).isLessThan(0.5));
    }

    /** The mesh as a world's lines. */
    private String read(String resource) {
        List<Vec> vertices = points(arrays("Vector3", resource).get(0));
        List<String> indices = arrays("Int32", resource);
        for (String polygon : indices) {
            List<Vec> corners = Stream.of(polygon.split(", "))
                    .map(index -> vertices.get(Integer.parseInt(index)))
                    .toList();
            Envelope box = new Envelope();
            corners.forEach(corner -> box.expandToInclude(corner.x(), corner.y()));
            box.expandBy(TOLERANCE);
            polygons.insert(box, corners.toArray(Vec[]::new));
        }
        return "navmesh: {vertices: %s, polygons: %s}"
                .formatted(
                        vertices.stream()
                                .map(at -> List.of(at.x(), at.y(), at.z()))
                                .toList(),
                        indices.stream().map(List::of).toList());
    }

    private boolean isOnMesh(Vec at) {
        List<?> near = polygons.query(new Envelope(new Coordinate(at.x(), at.y())));
        return near.stream().anyMatch(corners -> holds((Vec[]) corners, at));
    }

    private static boolean holds(Vec[] corners, Vec at) {
        DoubleSummaryStatistics heights = Stream.of(corners).mapToDouble(Vec::z).summaryStatistics();
        DoubleSummaryStatistics sides = IntStream.range(0, corners.length)
                .mapToDouble(i -> {
                    Vec a = corners[i];
                    Vec b = corners[(i + 1) % corners.length];
                    return ((b.x() - a.x()) * (at.y() - a.y()) - (b.y() - a.y()) * (at.x() - a.x()))
                            / Math.max(1e-9, Vec.length(b.x() - a.x(), b.y() - a.y()));
                })
                .summaryStatistics();
        return (sides.getMin() > -TOLERANCE || sides.getMax() < TOLERANCE)
                && at.z() > heights.getMin() - TOLERANCE
                && at.z() < heights.getMax() + TOLERANCE;
    }

    private static List<String> arrays(String type, String resource) {
        return Pattern.compile("Packed" + type + "Array\\(([^)]*)\\)")
                .matcher(resource)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** From Godot's axes. */
    private static List<Vec> points(String numbers) {
        double[] all =
                Stream.of(numbers.split(",")).mapToDouble(Double::parseDouble).toArray();
        return IntStream.range(0, all.length / 3)
                .mapToObj(i -> new Vec(all[3 * i], all[3 * i + 2], all[3 * i + 1]))
                .toList();
    }

    private static String written(Vec place) {
        return Bridge.vector(place.x(), place.y(), place.z());
    }
}
