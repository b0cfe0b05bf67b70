package dev.throng.engine.space.mesh;

import static dev.throng.engine.floors.Meshes.rooms;
import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.between;
import static dev.throng.engine.space.mesh.Meshes.length;
import static dev.throng.engine.space.mesh.Meshes.nearestFree;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes with a pillar every four units. One of side 24 has a distance table, and one of side 60 is too large for it. */
class SharedSearchTest {
    private final Random random = new Random(5);

    private List<Vec> places(Terrain terrain, int side, int count) {
        return Stream.generate(() -> nearestFree(terrain, at(random.nextDouble(side), random.nextDouble(side), 0)))
                .limit(count)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60})
    void earlierTicksChangeNeitherPathsNorSteps(int side) {
        Level level = Meshes.level("navmesh: " + rooms(side));
        Terrain used = level.terrain(0.5);
        PathFinder finder = new PathFinder();
        List<Vec> goals = places(used, side, 3);

        for (int tick = 0; tick < 4; tick++) {
            Terrain fresh = Level.of(level.plan()).terrain(0.5);
            PathFinder freshFinder = new PathFinder();
            finder.beginTick();
            for (Vec from : places(used, side, 20)) {
                Vec to = goals.get(random.nextInt(goals.size()));

                assertThat(finder.find(used, between(from, to)))
                        .isNotNull()
                        .isEqualTo(freshFinder.find(fresh, between(from, to)));
                assertThat(finder.steps()).isEqualTo(freshFinder.steps());
            }
        }
    }

    @Test
    void theTableGivesTheWaysThatASearchFinds() {
        Terrain terrain = Meshes.level("navmesh: " + rooms(24)).terrain(0.5);

        for (Vec from : places(terrain, 24, 200)) {
            Vec to = places(terrain, 24, 1).get(0);
            // A request with a circle to avoid is always searched.
            Path searched = new PathFinder().find(terrain, between(from, to).avoiding(-50, -50, 1));
            Path read = path(terrain, from, to);

            assertThat(length(from, read) - length(from, searched)).isBetween(-1e-3, 1e-3);
            walk(terrain, from, read);
        }
    }

    @Test
    void aCrowdOnALargeMeshPaysLessThanItsMembersWouldAlone() {
        Terrain terrain = Meshes.level("navmesh: " + rooms(60)).terrain(0.5);
        Vec goal = at(59.5, 40.3, 0);
        PathFinder shared = new PathFinder();
        int alone = 0;

        for (Vec from : places(terrain, 60, 400)) {
            PathFinder own = new PathFinder();
            double shortest = length(from, own.find(terrain, between(from, goal)));
            alone += own.steps();
            Path found = shared.find(terrain, between(from, goal));

            assertThat(length(from, found)).isLessThan(1.25 * shortest + 1e-3);
            walk(terrain, from, found);
        }
        assertThat(shared.steps()).isLessThan(alone * 2 / 3);
    }
}
