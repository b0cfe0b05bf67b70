package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Meshes.BRIDGE;
import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.between;
import static dev.throng.engine.space.mesh.Meshes.length;
import static dev.throng.engine.space.mesh.Meshes.level;
import static dev.throng.engine.space.mesh.Meshes.nearestFree;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.point;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class FloorsTest {
    private static final Vec ON_BRIDGE = at(14, 11, 3);
    private static final Vec BENEATH = at(14, 11, 0);
    private static final String GATE = """
            obstacles:
              - {name: gate, points: [{x: 8, y: 9, z: 3}, {x: 9, y: 9, z: 3}, {x: 9, y: 13, z: 3}, {x: 8, y: 13, z: 3}]}
            """;

    private final Level level = level(BRIDGE);
    private final Terrain terrain = level.terrain(0.5);

    private static boolean sees(Level level, Vec a, Vec b) {
        return level.sees(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), 1.5);
    }

    @Test
    void aPointMeansTheNearestFloor() {
        assertThat(nearestFree(terrain, at(14, 11, 1.4))).isEqualTo(BENEATH);
        assertThat(nearestFree(terrain, at(14, 11, 1.6))).isEqualTo(ON_BRIDGE);
        assertThat(nearestFree(terrain, at(14, 12.5, 3))).isEqualTo(at(14, 12, 3));
        assertThat(nearestFree(terrain, at(25, -3, 9))).isEqualTo(at(20, 0, 0));
        assertThat(nearestFree(terrain, at(-2, 7, 3))).as("a jump on the ramp").isEqualTo(at(-2, 7, 1.5));
    }

    @Test
    void theWayFromUnderTheBridgeOntoItIsByTheRamp() {
        Path path = path(terrain, BENEATH, ON_BRIDGE);

        assertThat(length(BENEATH, path)).isCloseTo(Math.hypot(14, 7) + 1 + 6 + Math.hypot(15, 1), within(1e-3));
        walk(terrain, BENEATH, path);
        assertThat(terrain.canWalk(2, 11, 0, 14, 11, 3)).isFalse();
    }

    @Test
    void aBodySlidesAlongTheRimAndNeverFalls() {
        Point p = point(ON_BRIDGE);
        terrain.move(p, -2, 5);
        assertThat(at(p.x, p.y, p.z).distanceTo(at(12, 12, 3))).isLessThan(1e-4);
        terrain.move(p, 50, 1);
        assertThat(at(p.x, p.y, p.z).distanceTo(at(16, 12, 3))).isLessThan(1e-4);
    }

    @Test
    void withNoOccludersSightNeedsAStraightWalk() {
        assertThat(sees(level, ON_BRIDGE, BENEATH)).isFalse();
        assertThat(sees(level, ON_BRIDGE, at(2, 11, 0))).isFalse();
        assertThat(sees(level, at(2, 2, 0), at(18, 18, 0))).isTrue();
        assertThat(sees(level, at(2, 2, 0), at(18, 18, 1.4)))
                .as("one that jumps")
                .isTrue();
        assertThat(sees(level, at(2, 12, 3), at(14, 12.5, 2.7)))
                .as("one just off the rim")
                .isTrue();
    }

    @Test
    void aProjectileReachesWhoStandsByAWallAndStopsSoonAfter() {
        Point beyond = point(at(23, 5, 0));

        assertThat(level.cast(Blocks.PROJECTILES, point(at(5, 5, 0)), point(at(20.6, 5, 0)), 1.5))
                .isTrue();
        assertThat(level.cast(Blocks.PROJECTILES, point(at(5, 5, 0)), beyond, 1.5))
                .isFalse();
        assertThat(beyond.x).isCloseTo(20, within(1e-9));
    }

    @Test
    void occludersBlockRaysAtEyeHeight() {
        Level decked = level(BRIDGE + """
                  occluders:
                    vertices: [[-4, 10, 3], [16, 10, 3], [16, 12, 3], [-4, 12, 3], [0, 5, 0], [20, 5, 0], [10, 5, 1]]
                    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6]]
                """);
        Point end = point(BENEATH);

        assertThat(sees(decked, at(6, 11, 3), at(6, 11, 0)))
                .as("through the deck's seam")
                .isFalse();
        assertThat(sees(decked, ON_BRIDGE, at(14, 1, 0))).isTrue();
        assertThat(sees(decked, at(10, 2, 0), at(10, 8, 0))).isTrue();
        assertThat(decked.sees(10, 2, 0, 10, 8, 0, 0.5)).isFalse();
        assertThat(decked.cast(Blocks.SIGHT, point(ON_BRIDGE), end, 1.5)).isFalse();
        assertThat(end.z + 1.5).isCloseTo(3, within(1e-9));
    }

    @Test
    void anObstacleBlocksOnlyItsOwnFloorAndSwitchesWithNoRebuild() {
        Level gated = level(BRIDGE + GATE);
        MeshTerrain ground = (MeshTerrain) gated.terrain(0.5);
        Object routes = ground.routes();

        assertThat(ground.isCutOff(14, 11, 0, 14, 11, 3)).isTrue();
        assertThat(path(ground, BENEATH, ON_BRIDGE)).isNull();
        assertThat(sees(gated, at(2, 11, 3), ON_BRIDGE)).isFalse();
        assertThat(sees(gated, at(2, 11, 0), BENEATH)).isTrue();
        assertThat(ground.canWalk(2, 11, 0, 14, 11, 0)).isTrue();
        assertThat(nearestFree(ground, at(8.2, 11, 3)).distanceTo(at(7.5, 11, 3)))
                .isLessThan(1e-4);

        gated.putObstacle(gated.obstacle("gate").withEnabled(false));
        assertThat(sees(gated, at(2, 11, 3), ON_BRIDGE)).isTrue();
        walk(ground, BENEATH, path(ground, BENEATH, ON_BRIDGE));
        assertThat(ground.routes()).isSameAs(routes);
    }

    @Test
    void aGoalOutOfReachGivesWayToTheNearestPlaceWithin() {
        Terrain ground = level(BRIDGE + GATE).terrain(0.5);

        Path path =
                new PathFinder().find(ground, between(BENEATH, at(9.6, 11, 3)).orNearest());

        assertThat(path.points().get(path.size() - 1).distanceTo(at(7.5, 11, 3)))
                .isLessThan(1e-4);
        walk(ground, BENEATH, path);
    }

    @Test
    void aLinkLeadsDownALedgeAndNotBack() {
        Level linked = level(BRIDGE + GATE + "links: [{name: drop, from: {x: 16.3, y: 11, z: 3}, to: {x: 17, y: 11}}]");
        Terrain ground = linked.terrain(0.5);

        assertThat(path(ground, ON_BRIDGE, BENEATH).points()).containsExactly(at(16, 11, 3), at(17, 11, 0), BENEATH);
        assertThat(ground.linkBetween(16, 11, 3, 17, 11, 0).name()).isEqualTo("drop");
        assertThat(ground.linkBetween(16, 11, 0, 17, 11, 0)).isNull();
        assertThat(path(ground, BENEATH, ON_BRIDGE)).isNull();
        linked.changeLink("drop", false, null);
        assertThat(path(ground, ON_BRIDGE, BENEATH)).isNull();
    }

    @Test
    void aRegionSlowsAndCostsOnlyUpToItsHeight() {
        String pond =
                "regions: [{name: pond, speed_scale: 0.5, cost: 9, points: [{x: 6, y: 8}, {x: 10, y: 8}, {x: 10, y: 15}, {x: 6, y: 15}]%s}]";
        Level low = level(BRIDGE + pond.formatted(""));
        Terrain ground = low.terrain(0.5);

        assertThat(low.isInRegion(0, 8, 11, 0)).isTrue();
        assertThat(low.isInRegion(0, 8, 11, 3)).isFalse();
        assertThat(low.speedScale(8, 11, 0)).isEqualTo(0.5);
        assertThat(low.speedScale(8, 11, 3)).isEqualTo(1);
        assertThat(ground.surcharge(2, 11, 0, 14, 11, 0)).isCloseTo(32, within(1e-3));
        assertThat(length(at(2, 11, 0), path(ground, at(2, 11, 0), BENEATH))).isCloseTo(14, within(1e-2));
        assertThat(path(ground, at(2, 11, 3), ON_BRIDGE).points()).containsExactly(ON_BRIDGE);
        assertThat(level(BRIDGE + pond.formatted(", height: 4")).speedScale(8, 11, 3))
                .isEqualTo(0.5);
    }

    @Test
    void aCircleIsWalkedRoundOnItsOwnFloor() {
        Vec from = at(2, 11, 0);
        PathFinder finder = new PathFinder();

        Path round = finder.find(terrain, between(from, BENEATH).avoiding(8, 11, 2));
        assertThat(length(from, round)).isBetween(12.6, 12.8);
        walk(terrain, from, round);
        assertThat(finder.find(terrain, between(from, BENEATH).avoiding(8, 11, 3, 2))
                        .points())
                .containsExactly(BENEATH);
        assertThat(finder.find(terrain, between(at(2, 11, 3), ON_BRIDGE).avoiding(8, 11, 2)))
                .isNull();
    }

    @Test
    void aRingOfCirclesRoundTheGoalIsSeenWithNoSearchOfTheLevel() {
        Terrain terrain =
                level("navmesh: " + dev.throng.engine.floors.Meshes.rooms(60)).terrain(0.5);
        PathRequest request = between(at(3.5, 4.5, 0), at(40.5, 40.5, 0));
        for (int i = 0; i < 6; i++) {
            request.avoiding(40.5 + 1.2 * Math.cos(i * Math.PI / 3), 40.5 + 1.2 * Math.sin(i * Math.PI / 3), 0.8);
        }
        PathFinder finder = new PathFinder();

        assertThat(finder.find(terrain, request)).isNull();
        assertThat(finder.steps()).isLessThan(500);
    }

    @Test
    void movingAndLookingAllocateNothing() {
        Level gated = level(BRIDGE + GATE);
        Terrain ground = gated.terrain(0.5);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Point p = point(ON_BRIDGE);
        long before = 0;
        for (int step = -100; step < 2000; step++) {
            before = step == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
            ground.move(p, Math.sin(step / 9.0), Math.cos(step));
            ground.canWalk(p.x, p.y, p.z, 2, 11, 3);
            gated.sees(p.x, p.y, p.z, 15, 12.5, 4, 1.5);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
    }

    @Test
    void boundsHoldOnAMeshToo() {
        Terrain ground = level(BRIDGE + "bounds: {min: {x: 0, y: -5}, max: {x: 15, y: 30}}")
                .terrain(0.5);

        assertThat(nearestFree(ground, at(18, 5, 0)).distanceTo(at(14.5, 5, 0))).isLessThan(1e-4);
        assertThat(path(ground, BENEATH, ON_BRIDGE)).isNull();
    }

    @Test
    void aSpiralStairIsClimbedRoundItsMiddle() {
        Terrain stair = level("""
                navmesh:
                  vertices: [[0, 0, 2], [4, 0, 0], [0, 4, 1], [-4, 0, 2], [0, -4, 3], [4, 0, 4], [0, 4, 5], [-4, 0, 6]]
                  polygons: [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5], [0, 5, 6], [0, 6, 7]]
                """).terrain(0.5);
        Vec foot = nearestFree(stair, at(3, 0.5, 0));

        walk(stair, foot, path(stair, foot, at(-3, 0.5, 5)));
    }
}
