package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingTest {
    private static final String VARIABLES = "blackboard: {go: true, other: {type: agent}}";

    private static Actor mover(String node) {
        return Actor.running("{" + node + "}", VARIABLES);
    }

    @Test
    void moveToWalksAtItsSpeedAndStopsWithinArriveDist() {
        Actor actor = mover("move_to: {target: {x: 0, y: 2}, vel_lerp: 1}");

        assertThat(actor.results(2)).isEqualTo("RR");
        assertThat(actor.position().y()).isCloseTo(0.6, within(1e-9));
        assertThat(actor.view().facing()).isCloseTo(Math.PI / 2, within(1e-6));
        assertThat(actor.variable("ai_is_moving")).isEqualTo("true");
        assertThat(actor.results(3)).isEqualTo("RRS");
        assertThat(actor.position().y()).isCloseTo(1.2, within(1e-9));
        assertThat(actor.speed()).isZero();
    }

    @Test
    void moveToLandsOnItsTargetRatherThanOvershoot() {
        Actor actor = mover("move_to: {target: {x: 3, y: 4}, speed: 1000, arrive_dist: 0}");

        assertThat(actor.results(2)).isEqualTo("RS");
        assertThat(actor.position()).isEqualTo(new Vec(3, 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 240})
    void velocityEasesAlikeAtAnyTickRate(int rate) {
        Actor actor = new Actor("tick_rate: " + rate)
                .spawn("tree: {move_to: {target: {x: 99, y: 0}}}")
                .tick(rate / 10);

        assertThat(actor.speed()).isCloseTo(3 * (1 - Math.pow(0.8, 6)), within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move_to: other",
                "seek: other",
                "flee: other",
                "face: other",
                "patrol: {waypoints: [other]}",
                "line_of_sight: other",
                "pick_position: {variable: spot, center: other}"
            })
    void aNodeFailsQuietlyWhenItsTargetIsNullOrHasDespawned(String node) {
        Actor actor = mover(node);
        long other = actor.foe(5, 0);

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.set("other: " + other).results(1)).isNotEqualTo("F");
        assertThat(actor.despawn(other).results(1)).isEqualTo("F");
        assertThat(actor.speed()).isZero();
        assertThat(actor.variable("other")).isEqualTo("null");
        assertThat(actor.events()).containsExactly("despawned agent=2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move_to: {target: {x: 9, y: 0}}",
                "seek: {target: {x: 9, y: 0}}",
                "flee: {target: {x: 1, y: 0}}",
                "patrol: [{x: 9, y: 0}]",
                "wander"
            })
    void anAbortedOrDeadMoverStandsAtOnce(String node) {
        Actor actor = Actor.running(Actor.guarded(node), VARIABLES).tick(3);
        Vec aborted = actor.position();

        assertThat(aborted).isNotEqualTo(Vec.ZERO);
        assertThat(actor.set("go: false").tick(1).position()).isEqualTo(aborted);
        assertThat(actor.speed()).isZero();

        Vec fell = actor.set("go: true").tick(2).position();
        assertThat(fell).isNotEqualTo(aborted);
        assertThat(actor.kill(Actor.ID).tick(5).position()).isEqualTo(fell);
    }

    @ParameterizedTest
    @CsvSource({"9, 3", "4, 3", "2.5, 1.5", "1, 0", "0.5, 0"})
    void seekSlowsAsItNearsItsStopRadiusAndNeverSucceeds(double distance, double speed) {
        Actor actor = mover("seek: {target: {x: " + distance + ", y: 0}, vel_lerp: 1}");

        assertThat(actor.results(1)).isEqualTo("R");
        assertThat(actor.speed()).isCloseTo(speed, within(1e-9));
    }

    @Test
    void fleeRunsStraightAwayUntilItIsSafe() {
        Actor actor = mover("flee: {target: {x: 7, y: 0}, vel_lerp: 1}");

        assertThat(actor.results(4)).isEqualTo("RRRS");
        assertThat(actor.position().distanceTo(new Vec(-1.2, 0))).isLessThan(1e-6);
    }

    @Test
    void fleeGetsAwayFromAThreatOnItsOwnSpot() {
        assertThat(mover("flee: {target: {x: 0, y: 0}, safe_radius: 1}").results(6))
                .contains("S");
    }

    @Test
    void faceTurnsAtOnceAndWinsOverAMover() {
        Actor actor = mover("dynamic_sequence: [face: {target: {x: 0, y: -1000000}}, move_to: {target: {x: 9, y: 0}}]")
                .tick(3);

        assertThat(actor.position().x()).isPositive();
        assertThat(actor.view().facing()).isCloseTo(-Math.PI / 2, within(1e-4));
    }

    @Test
    void patrolVisitsItsWaypointsInALoopAndSkipsNullOnes() {
        Actor actor = mover("patrol: {waypoints: [{x: 5, y: 0}, other, {x: 5, y: 5}, {x: 0, y: 5}]}");
        List<Vec> corners = List.of(new Vec(5, 0), new Vec(5, 5), new Vec(0, 5));

        String visits = String.join(
                "",
                actor.each(
                        250,
                        it -> IntStream.range(0, 3)
                                .filter(i -> it.position().distanceTo(corners.get(i)) <= 1)
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining())));

        assertThat(visits.replaceAll("(.)\\1+", "$1")).startsWith("01201");
        assertThat(actor.results(1)).isEqualTo("R");
    }

    @Test
    void patrolWithoutLoopSucceedsAtTheLastOfAListVariable() {
        Actor actor = Actor.running(
                "{sequence: [patrol: {waypoints: route, loop: false}, emit: done, wait: 99]}",
                "blackboard: {route: [{x: 3, y: 0}, {x: 3, y: 4}]}");

        assertThat(actor.signalTicks(100)).hasSize(1);
        assertThat(actor.position().distanceTo(new Vec(3, 4))).isBetween(0.8, 1.0);
    }

    @Test
    void patrolResumesWhereItWasAfterAnAbort() {
        Actor actor = Actor.running(Actor.guarded("patrol: {waypoints: [{x: 2, y: 0}, {x: -50, y: 0}]}"), VARIABLES)
                .tick(60);

        assertThat(actor.set("go: false")
                        .tick(1)
                        .set("go: true")
                        .tick(2)
                        .view()
                        .velocity()
                        .x())
                .isNegative();
    }

    @Test
    void wanderStartsStraightAndThenTurnsAtItsSpeed() {
        Actor actor = mover("wander: {}");

        assertThat(actor.tick(10).position().distanceTo(Vec.ZERO)).isCloseTo(2, within(1e-5));
        assertThat(actor.each(300, Actor::speed))
                .allSatisfy(speed -> assertThat(speed).isCloseTo(2, within(1e-5)));
        assertThat(actor.each(600, it -> (int) Math.floor(it.view().facing() * 2 / Math.PI)))
                .contains(-2, -1, 0, 1);
    }

    @Test
    void wanderersSetOffInAllDirections() {
        Arena arena = new Arena();
        arena.define("wanderer", "tree: wander");
        List<Long> ids = arena.must("op: spawn, archetype: wanderer, position: {x: 0, y: 0}, count: 40, spread: 200");
        arena.tick(1);

        assertThat(ids)
                .map(id -> (int) Math.floor(arena.agent(id).facing() * 2 / Math.PI))
                .contains(-2, -1, 0, 1);
    }

    @Test
    void pickPositionDrawsFreePlacesFromItsRing() {
        Actor actor = new Actor("bounds: {min: {x: -99, y: -1}, max: {x: 99, y: 99}}")
                .spawn("tree: {pick_position: {variable: spot, center: {x: 10, y: 0}, range_min: 2, range_max: 3}}");

        List<Datum.Vector> spots =
                actor.each(100, it -> (Datum.Vector) it.view().blackboard().get("spot"));

        assertThat(spots).doesNotHaveDuplicates().allSatisfy(spot -> {
            assertThat(Vec.length(spot.x() - 10, spot.y())).isBetween(2 - 1e-5, 3 + 1e-5);
            assertThat(spot.y()).isGreaterThanOrEqualTo(-0.5);
        });
    }
}
