package dev.throng.engine.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerceptionTest {
    private static final String WALL = "walls: [[{x: 1, y: -1}, {x: 1.2, y: -1}, {x: 1.2, y: 1}, {x: 1, y: 1}]]";

    private static Actor watcher(String properties, String... world) {
        return new Actor(world)
                .spawn("blackboard: {taunt: {type: agent}}", "modules: {perception: {" + properties + "}}");
    }

    /** Can see, line of sight, distance, target, its position and where it was last seen. */
    private static String senses(Actor actor) {
        return Stream.of(
                        "ai_can_see",
                        "ai_has_line_of_sight",
                        "ai_dist",
                        "ai_target",
                        "ai_target_pos",
                        "ai_last_seen_pos")
                .map(actor::variable)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | 12    | 0     | true
            ''                  | 12.01 | 0     | false
            ''                  | 5     | 5     | true
            ''                  | 5     | -5    | true
            ''                  | 5     | 5.01  | false
            ''                  | -2.5  | 0     | true
            ''                  | -2.51 | 0     | false
            use_fov: false      | -12   | 0     | true
            fov_angle: 180      | 0     | 9     | true
            fov_angle: 180      | -0.1  | 9     | false
            fov_angle: 360      | -9    | 0     | true
            view_distance: 500  | 500   | 0     | true
            aggro_radius: 20    | -20   | 0     | true
            """)
    void itSeesWithinItsRangeAndConeOrItsAggroRadiusBoundsIncluded(String properties, double x, double y, String sees) {
        Actor actor = watcher(properties);
        actor.foe(x, y);

        assertThat(actor.tick(1).variable("ai_can_see")).isEqualTo(sees);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            where: hp(it) < 100                        | 3
            where: hp(it) > 100                        | null
            order_by: hp(it)                           | 4
            order_by: 0 - id(it)                       | 5
            'order_by: hp(it), where: hp(it) > 20'     | 3
            order_by: hp(taunt)                        | null
            """)
    void itTakesTheFirstInSightByOrderThatPassesWhereThenTheNearest(String properties, String target) {
        Actor actor = watcher("use_fov: false, " + properties, WALL);
        actor.puppet(0, 2.9, "team: foes");
        actor.puppet(0, 3.9, "team: foes, hp: 50");
        actor.puppet(0, 4.9, "team: foes, hp: 20");
        actor.puppet(0, 5.9, "team: foes, hp: 20");
        actor.puppet(5, 0, "team: foes, hp: 1");

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo(target);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | 1.5 | 1.05 | 100 | 2
            ''                | 1.5 | 0.95 | 100 | 3
            ''                | 10  | 8.1  | 100 | 2
            ''                | 10  | 7.9  | 100 | 3
            where: hp(it) > 0 | 10  | 8.1  | 100 | 2
            order_by: hp(it)  | 10  | 1    | 81  | 2
            order_by: hp(it)  | 5   | 10   | 79  | 3
            order_by: hp(it)  | 10  | 8.1  | 100 | 2
            order_by: hp(it)  | 10  | 7.9  | 100 | 3
            order_by: -hp(it) | 5   | 5    | 119 | 2
            order_by: -hp(it) | 5   | 5    | 121 | 3
            """)
    void itKeepsItsTargetUntilAnotherIsClearlyBetter(
            String properties, double first, double second, int hp, String target) {
        Actor actor = watcher("use_fov: false, " + properties);
        actor.foe(first, 0);
        actor.tick(1).puppet(-second, 0, "team: foes, hp: " + hp);

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo(target);
    }

    @Test
    void aTargetThatHidesGivesWayToOneInSight() {
        Actor actor = watcher("use_fov: false", WALL);
        long hider = actor.foe(0, 4);
        long other = actor.foe(0, -4.1);

        assertThat(actor.tick(1).move(hider, 4.2, 0).tick(1).variable("ai_target"))
                .isEqualTo(String.valueOf(other));
    }

    @Test
    void aTargetThatStopsPassingWhereIsNotRememberedButATauntNeedNotPass() {
        Actor actor = watcher("where: hp(it) > 50, target: taunt");
        long foe = actor.foe(4, 0);

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo("2");
        assertThat(actor.damage(foe, 60).tick(1).variable("ai_target")).isEqualTo("null");
        assertThat(actor.set("taunt: 2").tick(1).variable("ai_target")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource({"true, 80", "false, 50"})
    void combatDoesNotStrikeThroughAWallBetweenTwoLooks(boolean wallsBlock, double hp) {
        Actor actor = new Actor(WALL)
                .spawn(
                        "modules: {perception: {perception_interval: 1, use_raycast: false}, combat: {cooldown: 0, use_raycast: "
                                + wallsBlock + "}}");
        long foe = actor.foe(0.9, 0);

        actor.tick(2).move(foe, 1.5, 0).tick(3);

        assertThat(actor.variable("ai_has_line_of_sight")).isEqualTo("true");
        assertThat(actor.arena().agent(foe).hp()).isEqualTo(hp);
    }

    @Test
    void combatDoesNotStrikeATargetThatHasLeftItsRangeBetweenTwoLooks() {
        Actor actor = new Actor().spawn("modules: {perception: {perception_interval: 1}, combat: {cooldown: 0}}");
        long foe = actor.foe(2, 0);

        actor.tick(2).move(foe, 2.1, 0).tick(3);

        assertThat(actor.arena().agent(foe).hp()).isEqualTo(80);
    }

    @Test
    void theConeIsCentredOnItsFacing() {
        Actor actor = watcher("").update(Actor.ID, "facing: 3.14159");
        actor.foe(4, 0);
        long behind = actor.foe(-8, 0);

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo(String.valueOf(behind));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | 5 | false false 9999 null null null
            use_raycast: false  | 5 | true true 5 2 {x:5,y:0} {x:5,y:0}
            ''                  | 2 | true false 2 2 {x:2,y:0} {x:2,y:0}
            """)
    void aWallHidesWhatIsBeyondTheAggroRadius(String properties, double x, String senses) {
        Actor actor = watcher(properties, WALL);
        actor.foe(x, 0);

        assertThat(senses(actor.tick(1))).isEqualTo(senses);
    }

    @Test
    void itPicksTheNearestLivingHostileThatItCanSee() {
        Actor actor = watcher("", WALL);
        actor.puppet(0, 1, "");
        actor.kill(actor.foe(0, 2));
        actor.foe(3, 0);
        actor.foe(7, 7);
        long nearest = actor.foe(6, -6);
        actor.foe(6, 6);

        assertThat(watcher("").tick(1).variable("ai_target")).isEqualTo("null");
        assertThat(actor.move(Actor.ID, -1, 0).tick(1).variable("ai_target")).isEqualTo(String.valueOf(nearest));
    }

    @Test
    void itRemembersALostTargetForThreeSeconds() {
        Actor actor = watcher("");
        long foe = actor.foe(5, 0);

        actor.tick(1).move(foe, 30, 0);

        assertThat(senses(actor.tick(29))).isEqualTo("false false 30 2 null {x:5,y:0}");
        assertThat(senses(actor.tick(1))).isEqualTo("false false 9999 null null {x:5,y:0}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"op: despawn", "op: update, hp: 0"})
    void aTargetThatDiesOrLeavesIsDroppedAtOnceEvenBetweenLooks(String command) {
        Actor actor = watcher("perception_interval: 1");
        actor.foe(5, 0);

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo("2");
        actor.arena().must(command + ", agent: 2");
        assertThat(senses(actor.tick(1))).startsWith("false false 9999 null null");
    }

    @Test
    void aTargetThatJoinsItsTeamIsForgotten() {
        Actor actor = watcher("");
        long foe = actor.foe(5, 0);

        assertThat(actor.tick(1).update(foe, "team: default").tick(1).variable("ai_target"))
                .isEqualTo("null");
    }

    @Test
    void aTauntOverridesTheChoiceWhileTheTaunterLives() {
        Actor actor = watcher("target: taunt");
        actor.foe(3, 0);
        long taunter = actor.foe(9, 0);

        assertThat(senses(actor.set("taunt: " + taunter).tick(1))).startsWith("true true 9 3");
        assertThat(senses(actor.kill(taunter).tick(1))).startsWith("true true 3 2");
    }

    @Test
    void deathClearsWhatItPerceivedAndTheDeadDoNotLook() {
        Actor actor = watcher("");
        actor.foe(2, 0);

        assertThat(senses(actor.tick(1).kill(Actor.ID))).isEqualTo("false false 9999 null null null");
        assertThat(senses(actor.tick(2))).isEqualTo("false false 9999 null null null");
    }

    @Test
    void agentsTakeEvenTurnsToLook() {
        Actor actor = new Actor()
                .spawn(
                        "modules: {perception: {use_fov: false, perception_interval: 0.5}}",
                        "tree: {sequence: [condition: ai_can_see, emit: seen, wait: 9]}");
        actor.arena().spawn("actor", 0, 0, "count: 9, spread: 5");
        actor.foe(0, 0);

        assertThat(actor.signalTicks(10)).containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 4, 4);
    }

    @Test
    void aLoneHostileInAHeapOfAlliesIsFound() {
        Actor actor = watcher("");
        actor.puppet(1, 0, "count: 2000");
        long foe = actor.foe(1, 0);

        assertThat(actor.tick(1).variable("ai_target")).isEqualTo(String.valueOf(foe));
    }
}
