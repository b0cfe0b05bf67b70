package dev.throng.engine.floors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingOnFloorsTest {
    private static final String TO_THE_BRIDGE =
            "tree: {sequence: [{move_to: {target: {x: 6, y: 8, z: 2}, speed: 6, arrive_dist: 0.1}}, {emit: there}, {wait: 99}]}";

    /** Walks for a time, and returns where the agent was on each tick. It is never off the mesh. */
    private static List<Vec> walk(Bridge bridge, long agent, int ticks) {
        List<Vec> trail = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            Vec before = bridge.at(agent);
            bridge.arena.tick(1);
            Vec at = bridge.at(agent);
            assertThat(isOnMesh(at)).as("%s is on the mesh", at).isTrue();
            assertThat(Math.abs(at.z() - before.z()))
                    .as("the rise to %s", at)
                    .isLessThanOrEqualTo(Math.abs(at.x() - before.x()) / 3 + 1e-3);
            trail.add(at);
        }
        return trail;
    }

    private static boolean isOnMesh(Vec at) {
        return isOn(at, 0, 20, 0, 12, 0)
                || isOn(at, 20, 26, 0, 4, (at.x() - 20) / 3)
                || isOn(at, 26, 30, 0, 10, 2)
                || isOn(at, 4, 26, 6, 10, 2);
    }

    private static boolean isOn(Vec at, double left, double right, double bottom, double top, double z) {
        double noise = 1e-3;
        return at.x() > left - noise
                && at.x() < right + noise
                && at.y() > bottom - noise
                && at.y() < top + noise
                && Math.abs(at.z() - z) < noise;
    }

    @Test
    void anAllyStepsAsideByTheRoomOnItsOwnFloor() {
        Arena arena = new Arena("""
                navmesh:
                  vertices: [[-9, -9, 5], [9, -9, 5], [9, 9, 5], [-9, 9, 5], [-9, -0.1, 0], [9, -0.1, 0], [9, 0.1, 0], [-9, 0.1, 0]]
                  polygons: [[0, 1, 2, 3], [4, 5, 6, 7]]""");
        arena.define("idler", "yields: true\ntree: {wait: 99}");
        arena.define("walker", "tree: {move_to: {target: {x: 0.5, y: 0}, arrive_dist: 0.1}}");
        arena.must("op: spawn, archetype: idler, position: {x: 0, y: 0, z: 5}");
        arena.must("op: spawn, archetype: walker, position: {x: -1.1, y: 0, z: 5}");

        Vec aside = arena.tick(40).agent(1).position();

        assertThat(Math.abs(aside.y())).isGreaterThan(0.5).isGreaterThan(aside.x());
    }

    @Test
    void aGoalStraightOverheadIsReachedByTheRamp() {
        Bridge bridge = new Bridge();
        long agent = bridge.spawn(TO_THE_BRIDGE, 6, 8, 0);

        walk(bridge, agent, 20);
        bridge.arena.saveAndRestore();
        walk(bridge, agent, 80);

        assertThat(bridge.at(agent).distanceTo(new Vec(6, 8, 2.0))).isLessThan(0.11);
        assertThat(bridge.events()).anyMatch(event -> event.contains("there"));
    }

    @ParameterizedTest
    @CsvSource({
        "'{x: 6, y: 8, z: 1.6}', 6, 8, 2",
        "'{x: 28, y: 12, z: 2}', 28, 10, 2",
        "'{x: 28, y: 2}', 28, 2, 2",
        "'{x: 25, y: 2}', 25, 2, 1.667"
    })
    void aGoalOffTheMeshMeansTheNearestPointOnIt(String goal, double x, double y, double z) {
        Bridge bridge = new Bridge();
        long agent = bridge.spawn(TO_THE_BRIDGE.replace("{x: 6, y: 8, z: 2}", goal), 6, 2, 0);

        walk(bridge, agent, 100);

        assertThat(bridge.at(agent).distanceTo(new Vec(x, y, z))).isLessThan(0.15);
        assertThat(bridge.events()).anyMatch(event -> event.contains("there"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tree: {wander: {speed: 8}}",
                "tree: {flee: {target: {x: 15, y: 2, z: 0}, safe_radius: 14}}",
                "tree: {seek: {target: {x: 6, y: 8, z: 2}, speed: 8}}",
                "tree: {patrol: {waypoints: [{x: 6, y: 8, z: 2}, {x: 6, y: 8, z: 0}], speed: 9}}",
                "{blackboard: {p: {type: vector}}, tree: {sequence: [{pick_position: {variable: p, range_max: 9}}, {move_to: {target: p, speed: 8}}]}}"
            })
    void everyMoverClimbsAndKeepsToTheMesh(String mover) {
        Bridge bridge = new Bridge();
        long agent = bridge.spawn(mover, 22, 2, 0.67);

        assertThat(walk(bridge, agent, 200)).anyMatch(at -> Math.abs(at.z() - 0.67) > 0.6);
        assertThat(bridge.events()).noneMatch(event -> event.contains("agent_error"));
    }

    @Test
    void aLadderLeadsStraightUp() {
        Bridge bridge =
                new Bridge("links: [{name: ladder, from: {x: 5, y: 8, z: 0}, to: {x: 5, y: 8, z: 2}, duration: 1}]");
        long agent = bridge.spawn(TO_THE_BRIDGE, 2, 8, 0);

        bridge.arena.tick(10);
        assertThat(bridge.at(agent).z()).isStrictlyBetween(0.2, 1.8);
        assertThat(bridge.arena.agent(agent).velocity().z()).isCloseTo(2, within(1e-6));
        bridge.arena.saveAndRestore();
        bridge.arena.tick(20);

        assertThat(bridge.at(agent).distanceTo(new Vec(6, 8, 2.0))).isLessThan(0.11);
    }

    @Test
    void aSpreadFollowsTheFloorOfItsCentre() {
        Bridge bridge = new Bridge();
        bridge.arena.define("idler", "tree: {wait: 9}");

        List<Long> onBridge =
                bridge.arena.must("op: spawn, archetype: idler, count: 50, spread: 6, position: {x: 10, y: 8, z: 2}");
        List<Long> onRamp =
                bridge.arena.must("op: spawn, archetype: idler, count: 50, spread: 3, position: {x: 23, y: 2, z: 1}");

        assertThat(onBridge.stream().map(bridge::at)).doesNotHaveDuplicates().allMatch(at -> isOn(at, 4, 16, 6, 10, 2));
        assertThat(onRamp.stream().map(bridge::at))
                .allMatch(WalkingOnFloorsTest::isOnMesh)
                .anyMatch(at -> at.z() > 1.5);
    }

    @Test
    void aCrowdOnTheBridgeLeavesAWalkerBeneathAlone() {
        assertThat(Stream.of(0, 40)
                        .map(crowd -> {
                            Bridge bridge = new Bridge();
                            long walker = bridge.spawn("tree: {move_to: {target: {x: 19, y: 8}}}", 2, 8, 0);
                            bridge.arena.define("idler", "tree: {wait: 99}");
                            IntStream.range(0, crowd).forEach(i -> bridge.place("idler", 6 + i / 4, 6.5 + i % 4, 2));
                            return walk(bridge, walker, 60);
                        })
                        .distinct())
                .hasSize(1);
    }

    @Test
    void obstaclesAndRegionsKeepToTheirFloor() {
        String strip = "[{x: 10, y: 5, z: 2}, {x: 11, y: 5, z: 2}, {x: 11, y: 11, z: 2}, {x: 10, y: 11, z: 2}]";
        Bridge bridge = new Bridge("regions: [{name: toll, events: true, points: "
                + strip.replace("x: 10", "x: 14").replace("x: 11", "x: 15") + "}]");
        bridge.arena.must("op: set_obstacle, obstacle: gate, height: 1, points: " + strip);
        long above =
                bridge.spawn("tree: {move_to: {target: {x: 9.7, y: 8}, arrive_dist: 0.1, partial: true}}", 18, 8, 2);
        long beneath = bridge.place("kind1", 18, 8, 0);
        bridge.arena.saveAndRestore();

        bridge.arena.tick(60);

        assertThat(bridge.arena.world().level().source().obstacles().get(0).height())
                .isEqualTo(1);
        assertThat(bridge.at(above).x()).isGreaterThan(11);
        assertThat(bridge.at(beneath).x()).isLessThan(10);
        assertThat(bridge.arena.newEvents().stream()
                        .filter(event -> event.type() == EventType.ENTERED_REGION)
                        .map(Event::agent))
                .contains(above)
                .doesNotContain(beneath);
    }

    @Test
    void aNewMeshTakesTheAgentsWithIt() {
        Bridge bridge = new Bridge();
        long agent = bridge.spawn("tree: {wait: 9}", 10, 8, 2);

        bridge.arena.replaceLevel(Meshes.BRIDGE.replaceAll("(\\[\\d+, \\d+), 2]", "$1, 2.1]"));

        assertThat(bridge.at(agent)).isEqualTo(new Vec(10, 8, 2.1));
    }
}
