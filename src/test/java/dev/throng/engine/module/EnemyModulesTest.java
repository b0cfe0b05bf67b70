package dev.throng.engine.module;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The modules that act on what perception found. */
class EnemyModulesTest {
    private static final long FOE = 2;

    private static Actor enemy(String modules, double foeX, String... more) {
        Actor actor =
                new Actor().spawn("modules: {perception: {use_fov: false}, " + modules + "}", String.join("\n", more));
        actor.foe(foeX, 0);
        return actor;
    }

    /** The states of the next ticks with their lengths, such as "alert 10, chase 2". */
    private static String states(Actor actor, int ticks) {
        List<String> states = actor.each(ticks, it -> it.view().state());
        List<String> runs = new ArrayList<>();
        for (int start = 0, end = 1; end <= ticks; end++) {
            if (end == ticks || !states.get(end).equals(states.get(start))) {
                runs.add(states.get(start) + " " + (end - start));
                start = end;
            }
        }
        return String.join(", ", runs);
    }

    private static String read(Actor actor, String... variables) {
        return Stream.of(variables).map(actor::variable).collect(Collectors.joining(" "));
    }

    @Test
    void theStateMachineNoticesChasesAttacksSearchesAndRests() {
        Actor actor = enemy("state_machine: {}, combat: {damage: 0}", 50);
        String[] outputs = {"ai_state", "ai_prev_state", "ai_alert_level", "ai_attack_requested", "ai_move_target"};

        assertThat(states(actor, 2)).isEqualTo("idle 2");
        assertThat(states(actor.move(FOE, 8, 0), 13)).isEqualTo("alert 10, chase 3");
        assertThat(read(actor, outputs)).isEqualTo("chase alert 0.8 false {x:8,y:0}");
        assertThat(actor.variable("ai_state_time")).isEqualTo("0.2");
        assertThat(states(actor.move(FOE, 2, 0), 3))
                .as("it sees the range a tick late")
                .isEqualTo("chase 1, attack 2");
        assertThat(read(actor, outputs)).isEqualTo("attack chase 1 true null");
        assertThat(read(actor.move(FOE, 50, 0).tick(1), outputs)).isEqualTo("search attack 0.3 false {x:2,y:0}");
        assertThat(states(actor, 51)).isEqualTo("search 49, idle 2");
    }

    @Test
    void aTargetFoundDuringASearchIsChasedWithNoNewAlert() {
        Actor actor = enemy("state_machine: {}", 8).tick(12).move(FOE, 50, 0).tick(3);

        assertThat(states(actor.move(FOE, 8, 0), 1)).isEqualTo("chase 1");
    }

    @Test
    void itRetreatsOnLowHealthForAtLeastThreeSeconds() {
        Actor actor = enemy("state_machine: {}", 50).damage(Actor.ID, 74);

        assertThat(states(actor, 1)).isEqualTo("idle 1");
        assertThat(read(actor.damage(Actor.ID, 1).tick(1), "ai_state", "ai_alert_level"))
                .isEqualTo("retreat 0.5");
        assertThat(states(actor.update(Actor.ID, "hp: 100"), 30)).isEqualTo("retreat 29, idle 1");
        assertThat(states(enemy("state_machine: {low_health: 0}", 50).damage(Actor.ID, 99.9), 1))
                .isEqualTo("idle 1");
    }

    @Test
    void withNoAmmoItRetreatsAndAsksToReload() {
        Actor actor = enemy("state_machine: {retreat_min: 0}, combat: {}", 1)
                .set("ai_has_ammo: false")
                .tick(5);

        assertThat(read(actor, "ai_state", "ai_reload_requested")).isEqualTo("retreat true");
        assertThat(actor.events()).isEmpty();
        assertThat(read(actor.set("ai_has_ammo: true").tick(1), "ai_state", "ai_reload_requested"))
                .isEqualTo("attack false");
    }

    @Test
    void changesAreSpacedOutButDeathDoesNotWait() {
        Actor actor = enemy("state_machine: {initial_state: patrol, transition_cd: 0.5, alert_duration: 0}", 8);

        assertThat(actor.view().state()).isEqualTo("patrol");
        assertThat(states(actor, 6)).isEqualTo("alert 5, chase 1");
        assertThat(read(actor.kill(Actor.ID).tick(1), "ai_state", "ai_alert_level"))
                .isEqualTo("dead 0");
        assertThat(actor.update(Actor.ID, "hp: 100").view().state()).isEqualTo("patrol");
    }

    @Test
    void movementWalksToASeenTargetAndEasesToRest() {
        Actor actor = enemy("movement: {}", 8);

        assertThat(actor.tick(10).speed()).isCloseTo(3, within(1e-3));
        assertThat(actor.tick(30).position().x()).isBetween(7.0, 7.5);
        assertThat(actor.variable("ai_is_moving")).isEqualTo("false");
        assertThat(actor.move(FOE, 50, 0).tick(1).speed()).isZero();
    }

    @Test
    void movementWaitsOutTheAlertSearchesAndRunsAwayInARetreat() {
        Actor actor = enemy("state_machine: {}, movement: {}", 10);

        assertThat(actor.tick(10).position()).isEqualTo(Vec.ZERO);
        assertThat(actor.tick(1).move(FOE, 0, 90).tick(40).position().x()).isBetween(9.0, 9.5);
        assertThat(actor.move(FOE, 12, 0)
                        .damage(Actor.ID, 90)
                        .tick(3)
                        .view()
                        .velocity()
                        .x())
                .isNegative();
    }

    @Test
    void movementYieldsToAMoverNode() {
        Actor actor = enemy(
                "movement: {}",
                8,
                "blackboard: {go: true}",
                "tree: " + Actor.guarded("move_to: {target: {x: -9, y: 0}}"));

        assertThat(actor.tick(3).view().velocity().x()).isNegative();
        assertThat(actor.set("go: false").tick(3).view().velocity().x()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"'', 0.8", "rotation_speed: 2, 0.2", "rotation_speed: 50, 1", "'rotation_speed: 2, smooth: false', 1"})
    void rotationTurnsByAShareOfTheGapEachTick(String properties, double share) {
        Actor actor = enemy("rotation: {" + properties + "}", 0).move(FOE, 0, 5);

        assertThat(actor.tick(1).view().facing()).isCloseTo(share * Math.PI / 2, within(1e-5));
    }

    @Test
    void rotationWinsOverAMoverAndYieldsToFace() {
        assertThat(enemy("rotation: {smooth: false}", 5, "tree: {flee: ai_target}")
                        .tick(3)
                        .view()
                        .facing())
                .isCloseTo(0, within(1e-5));
        assertThat(enemy("rotation: {}", 5, "tree: {face: {target: {x: 0, y: 1}}}")
                        .tick(3)
                        .view()
                        .facing())
                .isCloseTo(Math.PI / 2, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"melee", "ranged"})
    void combatStrikesOnceASecondWithinItsRange(String type) {
        Actor actor = enemy("combat: {attack_type: " + type + "}", 2.01);

        assertThat(actor.tick(5).events()).isEmpty();
        assertThat(actor.move(FOE, 2, 0).tick(10).events()).containsExactly("damaged agent=2 amount=10 hp=90 source=1");
        assertThat(actor.variable("ai_in_attack_range")).isEqualTo("true");
        assertThat(actor.tick(1).events()).hasSize(1);
        assertThat(actor.move(FOE, 9, 0).tick(1).move(FOE, 1, 0).tick(8).events())
                .as("leaving resets no timer")
                .isEmpty();
        assertThat(actor.kill(Actor.ID).tick(30).arena().agent(FOE).hp()).isEqualTo(80);
    }

    @Test
    void combatPlaysItsActionAndDoesNotStrikeThroughAWall() {
        Actor actor = new Actor("walls: [[{x: 0.7, y: -1}, {x: 1, y: -1}, {x: 1, y: 1}, {x: 0.7, y: 1}]]")
                .spawn("modules: {perception: {}, combat: {action: Chop}}");

        actor.foe(1.5, 0);
        assertThat(actor.tick(3).events()).isEmpty();
        assertThat(actor.move(FOE, -1, 0).tick(1).view().action()).isEqualTo("Chop");
    }

    @Test
    void theFlashLastsItsDurationFromTheLatestHit() {
        Actor actor = enemy("hit_flash: {}", 50);

        assertThat(actor.tick(1).view().flash()).isZero();
        assertThat(actor.damage(Actor.ID, 1)
                        .tick(1)
                        .damage(Actor.ID, 1)
                        .each(3, it -> it.view().flash()))
                .containsExactly(1.0, 1.0, 0.0);
        assertThat(enemy("hit_flash: {duration: 0.1, strength: 0.4}", 50)
                        .damage(Actor.ID, 1)
                        .each(2, it -> it.view().flash()))
                .containsExactly(0.4, 0.0);
    }

    @Test
    void modulesRunInAFixedOrderWhateverTheOrderWritten() {
        Archetype archetype = new Arena()
                .define(
                        "all",
                        "modules: {hit_flash: {}, enemy_animation: {}, combat: {}, rotation: {}, movement: {}, state_machine: {}, perception: {}}");

        assertThat(archetype.moduleNames())
                .containsExactly(
                        "perception",
                        "state_machine",
                        "movement",
                        "rotation",
                        "combat",
                        "enemy_animation",
                        "hit_flash");
    }

    @ParameterizedTest
    @ValueSource(strings = {"movement", "rotation", "combat"})
    void aModuleThatNeedsPerceptionWarnsWithoutIt(String module) {
        assertThat(new Actor().spawn("modules: {" + module + ": {}}").warnings())
                .singleElement()
                .asString()
                .contains("perception module", "does nothing");
    }
}
