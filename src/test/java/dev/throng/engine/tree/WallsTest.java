package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Movers among walls, as an archetype's author meets them. */
class WallsTest {
    private static final String SCREEN = box(4, -5, 4.1, 5);
    private static final String BOUNDS = "bounds: {min: {x: -20, y: -20}, max: {x: 20, y: 20}}";

    private static String box(double left, double bottom, double right, double top) {
        return "[{x: %1$s, y: %2$s}, {x: %3$s, y: %2$s}, {x: %3$s, y: %4$s}, {x: %1$s, y: %4$s}]"
                .formatted(left, bottom, right, top);
    }

    private static Actor among(String... walls) {
        return new Actor(BOUNDS, "walls: [" + String.join(", ", walls) + "]");
    }

    private static double clearanceOfScreen(Vec at) {
        return Vec.length(Math.max(0, Math.max(4 - at.x(), at.x() - 4.1)), Math.max(0, Math.abs(at.y()) - 5));
    }

    @ParameterizedTest
    @CsvSource({"move_to, 3", "move_to, 40", "move_to, 100000", "seek, 3", "seek, 20"})
    void aMoverTakesAShortWayRoundWithClearanceAtAnySpeed(String mover, double speed) {
        Actor actor = among(SCREEN).spawn("tree: {" + mover + ": {target: {x: 8, y: 0}, speed: " + speed + "}}");

        List<Vec> way = actor.each(120, Actor::position);

        assertThat(actor.position().distanceTo(new Vec(8, 0))).isLessThan(1.05);
        assertThat(way).allSatisfy(at -> assertThat(clearanceOfScreen(at)).isGreaterThan(0.499));
        assertThat(way).anyMatch(at -> Math.abs(at.y()) > 4);
        assertThat(IntStream.range(1, way.size())
                        .mapToDouble(i -> way.get(i).distanceTo(way.get(i - 1)))
                        .sum())
                .isLessThan(16);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wander: {speed: 5}",
                "wander: {speed: 1e9}",
                "flee: {target: {x: -9, y: 0}, speed: 1e9, safe_radius: 99}"
            })
    void nothingPassesAThinWallOrLeavesTheBounds(String node) {
        Actor actor = among(box(4, -20, 4.01, 20)).spawn("tree: {" + node + "}");

        assertThat(actor.each(500, Actor::position)).allSatisfy(at -> {
            assertThat(at.x()).isBetween(-19.501, 3.501);
            assertThat(at.y()).isBetween(-19.501, 19.501);
        });
        assertThat(actor.events()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move_to: {target: {x: 8, y: 0}}",
                "seek: {target: {x: 8, y: 0}}",
                "patrol: {waypoints: [{x: 8, y: 0}]}"
            })
    void aMoverFailsWhenThereIsNoWay(String node) {
        Actor actor = among(box(4, -20, 5, 20)).spawn("tree: {" + node + "}");

        assertThat(actor.results(3)).endsWith("FF");
        assertThat(actor.position().distanceTo(Vec.ZERO)).isLessThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"0.45, S", "0.55, F"})
    void aGapMustBeWiderThanTheBody(double radius, String result) {
        Actor actor = among(box(4, -20, 5, 2), box(4, 3, 5, 20))
                .spawn("radius: " + radius, "tree: {move_to: {target: {x: 8, y: 0}}}");

        assertThat(actor.results(60)).endsWith(result);
    }

    @Test
    void aTargetJustBehindAWallIsNotReachedThroughIt() {
        Actor actor = among(box(0.6, -5, 0.7, 5)).spawn("tree: {move_to: {target: {x: 1.5, y: 0}, arrive_dist: 2}}");

        assertThat(actor.results(60)).startsWith("R".repeat(20)).endsWith("S");
    }

    @Test
    void aPuppetPressedToAWallCanBeReached() {
        Actor actor = among(SCREEN).spawn("blackboard: {prey: {type: agent}}", "tree: {move_to: prey}");

        assertThat(actor.set("prey: " + actor.foe(4.15, 0)).results(80))
                .doesNotContain("F")
                .endsWith("S");
    }

    @Test
    void aChaserFollowsATargetThatCirclesAWall() {
        Actor actor =
                among(SCREEN).spawn("blackboard: {prey: {type: agent}}", "tree: {move_to: {target: prey, speed: 4}}");
        long prey = actor.foe(11, 0);
        actor.set("prey: " + prey);

        for (int tick = 0; tick < 200; tick++) {
            assertThat(actor.move(prey, 4 + 7 * Math.cos(tick * 0.03), 7 * Math.sin(tick * 0.03))
                            .results(1))
                    .isNotEqualTo("F");
        }

        assertThat(actor.position().distanceTo(actor.arena().agent(prey).position()))
                .isLessThan(2);
    }

    @Test
    void aSpawnOrATeleportIntoAWallMovesToTheNearestFreePlace() {
        Actor actor = among(box(-1, -5, 3, 5)).spawn("tree: succeed");

        assertThat(actor.position().distanceTo(new Vec(-1.5, 0))).isLessThan(0.01);
        assertThat(actor.move(Actor.ID, 2.5, 1).position().distanceTo(new Vec(3.5, 1)))
                .isLessThan(0.01);
        assertThat(actor.move(Actor.ID, 99, 1).position().distanceTo(new Vec(19.5, 1)))
                .isLessThan(0.01);
    }

    @Test
    void wallsDoNotBlockAPuppet() {
        Actor actor = among(box(1, -5, 3, 5)).spawn("{}");

        assertThat(actor.move(Actor.ID, 2, 0).tick(1).position()).isEqualTo(new Vec(2, 0));
    }

    @ParameterizedTest
    @CsvSource({"3, 0, S", "8, 0, F", "8, 12, S", "-15, 0, S", "-15.01, 0, F"})
    void lineOfSightNeedsRangeAndNoWallButNoFacing(double x, double y, String result) {
        assertThat(among(SCREEN)
                        .spawn("tree: {line_of_sight: {target: {x: " + x + ", y: " + y + "}}}")
                        .results(1))
                .isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"move_to: {target: {x: 10, y: 0}, arrive_dist: 1.5}", "seek: {target: {x: 10, y: 0}}"})
    void aCrowdSpreadsRoundItsTargetInsteadOfStacking(String node) {
        Arena arena = new Arena("tick_rate: 30", "walls: [" + SCREEN + "]");
        arena.define("chaser", "tree: {" + node + "}");
        arena.spawn("chaser", 0, 0, "count: 30");

        List<Vec> places = arena.tick(450).world().query().agents(null, null, 0, 30).stream()
                .map(AgentView::position)
                .toList();

        assertThat(places)
                .allSatisfy(at -> assertThat(at.distanceTo(new Vec(10, 0))).isLessThan(6));
        assertThat(places).as("some are on the far side").anyMatch(at -> at.x() > 10.5);
        assertThat(places.stream()
                        .mapToDouble(at -> places.stream()
                                .mapToDouble(at::distanceTo)
                                .sorted()
                                .toArray()[1])
                        .average()
                        .orElseThrow())
                .as("the mean distance to the nearest neighbour")
                .isGreaterThan(0.5);
    }
}
