package dev.throng.engine.moving;

import static dev.throng.engine.moving.Traffic.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Allies in each other's way. */
class CrowdsTest {
    private static final String AT_PREY =
            "blackboard: {prey: {type: agent}}\ntree: {move_to: {target: prey, arrive_dist: 1.5}}";

    /** A wall across the x axis with a door in it, and a way round at either end. */
    private static Traffic door(double width) {
        return new Traffic(box(-0.5, width / 2, 0.5, 12), box(-0.5, -12, 0.5, -width / 2));
    }

    /** A passage 1.2 wide from x = -8 to 8, between two rooms that have no other way out. */
    private static Traffic onlyPassage() {
        return new Traffic(
                box(-8, 0.6, 8, 9),
                box(-8, -9, 8, -0.6),
                box(-21, 9, 21, 10),
                box(-21, -10, 21, -9),
                box(-21, -9, -20, 9),
                box(20, -9, 21, 9));
    }

    /** A place in a block that is five abreast, and begins at this x. */
    private static Vec inBlock(int index, double front) {
        int rank = index / 5;
        return new Vec(front + Math.copySign(1.3 * rank, front), index % 5 * 1.3 - 2.6);
    }

    private static void assertAllArrive(Traffic traffic, double seconds) {
        assertThat(traffic.finish(seconds).arrived).isEqualTo(traffic.walkers);
        assertThat(traffic.run(1).standsStill()).isTrue();
    }

    @Test
    void aWalkerGoesRoundIdleAlliesInTheOpen() {
        Traffic traffic = new Traffic();
        long idler = traffic.idler(0, 0.6, 0.5);
        traffic.idler(0, -0.6, 0.5);
        traffic.walker(-6, 0, 6, 0);

        assertAllArrive(traffic, 5);
        assertThat(traffic.worstOverlap).isZero();
        assertThat(traffic.position(idler)).isEqualTo(new Vec(0, 0.6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tree: {sequence: [wait: 999, move_to: self]}",
                "tree: {sequence: [wait: 999, wander]}",
                "yields: true\ntree: {wait: 999}"
            })
    void anIdleAllyInADoorMakesWay(String ally) {
        Traffic traffic = door(1.2);
        long idler = traffic.spawn(ally, 0, 0, 0.5, "");
        traffic.walker(-6, 0, 6, 0);

        assertAllArrive(traffic, 6);
        assertThat(traffic.worstOverlap).isLessThan(0.1);
        assertThat(traffic.position(idler).distanceTo(Vec.ZERO)).isBetween(1.0, 3.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "tree: {wait: 999}",
                "yields: false\ntree: {sequence: [wait: 999, move_to: self]}",
                "tree: {sequence: [play_animation: {action: Pray, loop: true}, move_to: self]}",
                "think_interval: 0.5\ntree: {sequence: [play_animation: {action: Pray, loop: true}, move_to: self]}"
            })
    void anAllyInADoorThatDoesNotYieldIsWalkedRound(String ally) {
        Traffic traffic = door(1.2);
        long blocker = traffic.spawn(ally, 0, 0, 0.5, "");
        traffic.walker(-6, 0, 6, 0);

        assertAllArrive(traffic, 20);
        assertThat(traffic.worstOverlap).isLessThan(0.1);
        assertThat(traffic.position(blocker)).isEqualTo(Vec.ZERO);
    }

    @Test
    void aWalkerFindsItsWayOutOfACupOfFirmAllies() {
        Traffic traffic = new Traffic();
        for (int i = -5; i <= 5; i++) {
            traffic.statue(3.5 * Math.cos(i * 0.32), 3.5 * Math.sin(i * 0.32));
        }
        traffic.walker(0, 0, 9, 0);

        assertAllArrive(traffic, 15);
    }

    @ParameterizedTest
    @CsvSource({"'', 10", "give_up_after: 3, 3"})
    void aWalkerThatABodyShutsOutGivesUp(String property, double seconds) {
        Traffic traffic = onlyPassage();
        traffic.statue(0, 0);
        long walker = traffic.walker(-2, 0, new Vec(12, 0), 0.5, property);

        assertThat(traffic.finish(30).failed).containsExactly(walker);
        assertThat(traffic.seconds()).isBetween(seconds, seconds + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "'move_to: {target: {x: 12, y: 0}, give_up_after: 0}', false",
        "'move_to: {target: {x: 12, y: 0}}', true",
        "'seek: {target: {x: 12, y: 0}, give_up_after: 2}', true",
        "'patrol: {waypoints: [{x: 12, y: 0}], give_up_after: 2}', true",
        "'flee: {target: {x: -4, y: 0}, give_up_after: 2}', true"
    })
    void everyMoverGivesUpUnlessToldNeverTo(String node, boolean givesUp) {
        Traffic traffic = onlyPassage();
        traffic.statue(0, 0);
        traffic.spawn("think_interval: 0.3\ntree: {selector: [{" + node + "}, emit: failed]}", -2, 0, 0.5, "");

        assertThat(traffic.run(13).failed).hasSize(givesUp ? 1 : 0);
    }

    @Test
    void aQueueBehindAFirmAllyFails() {
        Traffic traffic = onlyPassage();
        traffic.statue(-7.5, 0);
        for (int i = 0; i < 10; i++) {
            traffic.walker(inBlock(i, -12).x(), inBlock(i, -12).y(), 14, 0);
        }

        assertThat(traffic.finish(90).failed).isEqualTo(traffic.walkers);
        assertThat(traffic.run(1).standsStill()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoThatMeetInAPassageOneBacksOut(boolean hasWayRound) {
        Traffic traffic = hasWayRound ? new Traffic(box(-8, 0.6, 8, 3), box(-8, -3, 8, -0.6)) : onlyPassage();
        traffic.walker(-10, 0, 10, 0);
        traffic.walker(10, 0, -10, 0);

        assertAllArrive(traffic, 16);
        assertThat(traffic.worstOverlap).isLessThan(0.3);
    }

    @Test
    void aWalkerSqueezesPastAnAllyThatHasNoRoomToMakeWay() {
        Traffic traffic = new Traffic(box(-8, 0.6, 9, 3), box(-8, -3, 9, -0.6), box(8, -0.6, 9, 0.6));
        traffic.idler(6, 0, 0.5);
        traffic.walker(0, 0, new Vec(7.4, 0), 0.5, "arrive_dist: 0.1");

        assertAllArrive(traffic, 15);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 240})
    void twoThatMeetHeadOnInTheOpenDoNotTouch(int rate) {
        Traffic traffic = new Traffic(rate, List.of());
        traffic.walker(-6, 0, 6, 0);
        traffic.walker(6, 0, -6, 0);

        assertAllArrive(traffic, 4.5);
        assertThat(traffic.worstOverlap).isLessThan(0.05);
    }

    @Test
    void hostilesPassThroughEachOther() {
        Traffic traffic = new Traffic();
        traffic.spawn("tree: {wait: 999}", 0, 0, 0.5, "team: other");
        long walker = traffic.walker(-6, 0, 6, 0);

        assertThat(traffic.finish(5).tracks.get(walker)).allMatch(at -> at.y() == 0);
        assertThat(traffic.arrived).contains(walker);
    }

    @ParameterizedTest
    @CsvSource({"move_to, 30, 5", "move_to, 100, 12", "seek, 30, 6"})
    void aCrowdSentToOnePointSettlesAndStands(String mover, int count, double farthest) {
        Traffic traffic = new Traffic();
        for (int i = 0; i < count; i++) {
            traffic.spawn(
                    "tree: {" + mover + ": {target: {x: 0, y: 0}}}",
                    inBlock(i, -8).x(),
                    inBlock(i, -8).y(),
                    0.5,
                    "");
        }

        assertThat(traffic.run(22).standsStill()).isTrue();
        assertThat(traffic.everybody()).allMatch(agent -> agent.position().distanceTo(Vec.ZERO) < farthest);
        assertThat(traffic.worstOverlap).isLessThan(0.3);
        assertThat(traffic.flickers).isLessThan(count / 5);
    }

    @Test
    void twoWhoseGoalsAreTooCloseForBothComeToRest() {
        Traffic traffic = new Traffic();
        traffic.spawn("tree: {move_to: {target: {x: 0, y: 0}, arrive_dist: 0.1}}", -4, 0, 0.5, "");
        traffic.spawn("tree: {move_to: {target: {x: 0.3, y: 0}, arrive_dist: 0.1}}", 7, 0, 0.5, "");

        assertThat(traffic.run(6).standsStill()).isTrue();
    }

    @Test
    void aMeleeRingsItsTargetAndThoseWhoWaitFillTheGaps() {
        Traffic traffic = new Traffic();
        long player = traffic.spawn("", 0, 0, 0.5, "team: players");
        for (int i = 0; i < 20; i++) {
            traffic.spawn(AT_PREY, inBlock(i, -8).x(), inBlock(i, -8).y(), 0.5, "blackboard: {prey: " + player + "}");
        }

        assertThat(traffic.run(14).standsStill()).isTrue();
        List<AgentView> ring = inReach(traffic);
        assertThat(ring).hasSizeBetween(6, 9);
        assertThat(ring.stream()
                        .map(agent -> (agent.position().x() > 0) + " "
                                + (agent.position().y() > 0))
                        .distinct())
                .as("it is closed in on all four sides")
                .hasSize(4);
        assertThat(traffic.flickers).isZero();

        ring.forEach(agent -> traffic.arena.must("op: despawn, agent: " + agent.id()));
        assertThat(inReach(traffic.run(8))).hasSizeBetween(5, 9);
    }

    private static List<AgentView> inReach(Traffic traffic) {
        return traffic.everybody().stream()
                .filter(agent ->
                        !agent.team().equals("players") && agent.position().distanceTo(Vec.ZERO) <= 1.5)
                .toList();
    }

    @Test
    void waitingOnesTurnAndChasingWhatRunsAreNotBeingHeldUp() {
        Traffic traffic = onlyPassage();
        long runner = traffic.spawn(
                "tree: {patrol: {waypoints: [{x: 7, y: 0}], loop: false, speed: 0.5}}", -4, 0, 0.5, "team: players");
        String tree = "blackboard: {prey: {type: agent}}\n"
                + "tree: {selector: [move_to: {target: prey, give_up_after: 2}, emit: failed]}";
        for (int i = 0; i < 4; i++) {
            traffic.spawn(tree, -6 - 1.2 * i, 0, 0.5, "blackboard: {prey: " + runner + "}");
        }

        assertThat(traffic.run(25).failed).isEmpty();
    }

    @Test
    void twoCrowdsPassThroughOneDoorAndNobodyInTheQueueGivesUp() {
        Traffic traffic = door(2);
        for (int i = 0; i < 20; i++) {
            for (int side : List.of(-1, 1)) {
                traffic.walker(
                        inBlock(i, 4 * side).x(),
                        inBlock(i, 4).y(),
                        inBlock(i, -8 * side).x(),
                        inBlock(i, 4).y());
            }
        }

        assertAllArrive(traffic, 35);
        assertThat(traffic.flickers).isLessThan(3);
    }

    @Test
    void oneThatFleesIntoACornerSlipsOutAlongAWall() {
        Traffic traffic = new Traffic(box(10, -10, 11, 11), box(-10, 10, 11, 11));
        long id = traffic.spawn("tree: {sequence: [flee: {target: {x: 6, y: 6}}, emit: arrived]}", 8, 7, 0.5, "");

        assertThat(traffic.run(6).arrived).containsExactly(id);
    }

    /** Set {@code -Dlevels} for more. */
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("levels", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whoeverCanArriveDoesTheOthersFailAndThenAllStandStill(long seed) {
        RandomTraffic level = new RandomTraffic(seed);
        Traffic traffic = level.traffic.finish(120);

        assertThat(traffic.arrived).isEqualTo(level.reachable);
        assertThat(traffic.failed).hasSize(traffic.walkers.size() - level.reachable.size());
        assertThat(traffic.run(1.5).standsStill()).isTrue();
    }

    @Test
    void aCrowdGoesOnTheSameAfterASaveAndRestore() {
        Traffic unbroken = new RandomTraffic(5).traffic;
        Traffic restored = new RandomTraffic(5).traffic;

        for (int second = 0; second < 8; second++) {
            restored.arena.saveAndRestore();
            assertThat(restored.arena.tick(31).checksum())
                    .isEqualTo(unbroken.arena.tick(31).checksum());
        }
    }
}
