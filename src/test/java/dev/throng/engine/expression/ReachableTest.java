package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.floors.Meshes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent starts at the origin, west of whatever divides the level. */
class ReachableTest {
    private static final String BOUNDS = "bounds: {min: {x: -10, y: -10}, max: {x: 30, y: 10}}";
    private static final String FLOOR =
            "navmesh: {vertices: [[-10, -10, 0], [30, -10, 0], [30, 10, 0], [-10, 10, 0]], polygons: [[0, 1, 2, 3]]}";
    private static final String PIT = "obstacles: [{name: pit, blocks: [movement], points: " + strip(4, 12) + "}]";
    private static final String DOOR = "obstacles: [{name: door, points: " + strip(4, 4.1) + "}]";
    private static final String DROP = "links: [{name: drop, from: {x: 3, y: 0}, to: {x: 13, y: 0}, duration: 1}]";

    private static String strip(double left, double right) {
        return box(left, -11, right, 11);
    }

    private static String box(double left, double bottom, double right, double top) {
        return "[{x: %1$s, y: %2$s}, {x: %3$s, y: %2$s}, {x: %3$s, y: %4$s}, {x: %1$s, y: %4$s}]"
                .formatted(left, bottom, right, top);
    }

    /** It asks on every tick, and keeps the answer in {@code can}. */
    private static Actor asking(String place, double radius, String... level) {
        return new Actor(level)
                .spawn(
                        "radius: " + radius,
                        "tree: {set_var: {variable: can, value: \"reachable(%s)\"}}".formatted(place));
    }

    private static boolean can(Actor actor) {
        return Boolean.parseBoolean(actor.tick(1).variable("can"));
    }

    @ParameterizedTest
    @CsvSource({
        "2, true",
        "3.99, true", // too near the edge for its body
        "4.5, true", // leaning over it
        "7, false", // in the middle of the pit
        "11.5, false",
        "12.01, false",
        "20, false",
        "-10.5, true", // just off the level
        "-15, false"
    })
    void aPlaceCountsIfTheAgentCanStandThereOrBesideIt(double x, boolean expected) {
        assertThat(List.of(BOUNDS, FLOOR))
                .allMatch(ground -> can(asking("vec(" + x + ", 0)", 0.5, ground, PIT)) == expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void oneWhoLeansOnAThinDoorIsOnItsOwnSideOfIt(String ground) {
        assertThat(can(asking("vec(3.99, 0)", 1.2, ground, DOOR))).isTrue();
        assertThat(can(asking("vec(4.11, 0)", 1.2, ground, DOOR))).isFalse();
    }

    @Test
    void aGapAndAClosetAreJudgedByTheAgentsOwnRadius() {
        String gap = "walls: [%s, %s]".formatted(box(4, -11, 5, -1), box(4, 1, 5, 11));
        String closet = "walls: [%s, %s]".formatted(strip(4, 4.1), strip(4.5, 31));

        assertThat(can(asking("vec(20, 0)", 0.5, BOUNDS, gap))).isTrue();
        assertThat(can(asking("vec(20, 0)", 1.2, BOUNDS, gap))).isFalse();
        assertThat(can(asking("vec(4.2, 0)", 0.5, BOUNDS, closet))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void aLinkLeadsOneWayWhileItIsOn(String ground) {
        Actor there = asking("vec(20, 0)", 0.5, ground, PIT, DROP);
        assertThat(can(there)).isTrue();
        there.arena().must("op: set_link, link: drop, enabled: false");
        assertThat(can(there)).isFalse();

        assertThat(can(asking("vec(0, 0)", 0.5, ground, PIT, DROP).move(Actor.ID, 20, 0)))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void oneInMidAirGoesByWhereItWillLand(String ground) {
        Actor actor = new Actor(ground, PIT, DROP).spawn("""
                tree:
                  dynamic_sequence:
                    - set_var: {variable: can, value: "reachable(vec(0, 0))"}
                    - move_to: {target: {x: 20, y: 0}}""");

        for (int tick = 0; tick < 40; tick++) {
            boolean hasJumped = actor.position().x() > 3;
            assertThat(can(actor)).as("at %s", actor.position()).isEqualTo(!hasJumped);
        }
        assertThat(actor.position().x()).isGreaterThan(13);
    }

    @Test
    void floorsOverEachOtherAreToldApart() {
        String gate = "obstacles: [{name: gate, points: %s}]".formatted(box(22, -1, 23, 5));

        assertThat(can(asking("vec(10, 8, 2)", 0.5, Meshes.BRIDGE))).isTrue();
        assertThat(can(asking("vec(10, 8, 0)", 0.5, Meshes.BRIDGE, gate))).isTrue();
        assertThat(can(asking("vec(10, 8, 2)", 0.5, Meshes.BRIDGE, gate))).isFalse();
        // At the bridge's rail, over the ground and off the mesh.
        assertThat(can(asking("vec(10, 5.7, 2)", 0.5, Meshes.BRIDGE, gate))).isFalse();
        assertThat(can(asking("vec(10, 5.7, 2)", 0.5, Meshes.BRIDGE))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void aSleeperNoticesADoorOnTheNextTick(String ground) {
        Actor actor = new Actor(ground, DOOR).spawn("""
                tree:
                  dynamic_selector:
                    - sequence: [condition: "reachable(vec(9, 0))", emit: open]
                    - wait: 99""");

        assertThat(actor.signalTicks(20)).isEmpty();
        actor.arena().must("op: set_obstacle, obstacle: door, enabled: false");
        assertThat(actor.signalTicks(1)).containsExactly(20);
    }

    @Test
    void nullIsNeitherReachableNorUnreachable() {
        assertThat(List.of("reachable(nobody)", "not reachable(nobody)"))
                .map(test -> Actor.running("{condition: " + test + "}", "blackboard: {nobody: {type: agent}}")
                        .results(1))
                .containsOnly("F");
    }
}
