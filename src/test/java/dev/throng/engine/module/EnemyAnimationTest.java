package dev.throng.engine.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.animation.Mode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnemyAnimationTest {
    private static final String BASIC = "idle: Idle, walk: Walk, hit: Hit, death: Death";
    private static final String CLIPS =
            "clips: {Idle: {frames: 4, fps: 10}, Walk: {frames: 4, fps: 10}, Hit: {frames: 1, fps: 10}, Death: {frames: 5, fps: 10}, Attack: {frames: 3, fps: 10}}";

    /** It walks while {@code go} is true. */
    private static Actor enemy(String properties) {
        return enemy(properties, Actor.guarded("wander"));
    }

    private static Actor enemy(String properties, String tree) {
        return Actor.running(
                tree, CLIPS, "blackboard: {go: false}", "modules: {enemy_animation: {" + properties + "}}");
    }

    private static String actions(Actor actor, int ticks) {
        return String.join(" ", actor.each(ticks, it -> String.valueOf(it.view().action())));
    }

    @Test
    void deathBeatsHitWhichBeatsWalkWhichBeatsIdle() {
        Actor actor = enemy(BASIC);

        assertThat(actions(actor, 2)).isEqualTo("Idle Idle");
        assertThat(actions(actor.set("go: true"), 2)).isEqualTo("Walk Walk");
        assertThat(actions(actor.damage(Actor.ID, 1), 4)).isEqualTo("Hit Hit Hit Walk");
        assertThat(actions(actor.set("go: false"), 1)).isEqualTo("Idle");
        assertThat(actions(actor.damage(Actor.ID, 1), 1)).isEqualTo("Hit");
        assertThat(actions(actor.kill(Actor.ID), 2)).isEqualTo("Death Death");
        assertThat(actor.warnings()).isEmpty();
    }

    @Test
    void idleAndWalkLoopOverTheirDeclaredRangeWithoutRestarting() {
        Actor actor = enemy(BASIC);

        assertThat(actor.tick(23).layer(0))
                .isEqualTo(new AnimationView(0, "Idle", 2, 0, 4, 10, 1, Mode.LOOP, 4, 1, true, 1));
        assertThat(actor.set("go: true").tick(22).layer(0))
                .isEqualTo(new AnimationView(0, "Walk", 1, 0, 4, 10, 1, Mode.LOOP, 4, 1, true, 2));
    }

    @Test
    void deathPlaysOnceAndHoldsItsLastFrame() {
        Actor actor = enemy(BASIC).tick(1).kill(Actor.ID).tick(50);

        assertThat(actor.layer(0)).isEqualTo(new AnimationView(0, "Death", 5, 0, 5, 10, 1, Mode.ONCE, 4, 1, false, 2));
    }

    @Test
    void hitShowsForEighteenTicksAtSixtyHertz() {
        Actor actor = new Actor("tick_rate: 60")
                .spawn("modules: {enemy_animation: {" + BASIC + "}}")
                .tick(5);

        assertThat(actions(actor.damage(Actor.ID, 1), 19)).isEqualTo("Hit ".repeat(18) + "Idle");
    }

    @Test
    void aSecondHitRenewsTheTimerButDoesNotRestartTheClip() {
        Actor actor = enemy(BASIC).damage(Actor.ID, 1).tick(2);
        int playback = actor.layer(0).playback();

        assertThat(actions(actor.damage(Actor.ID, 1), 3)).isEqualTo("Hit Hit Hit");
        assertThat(actor.layer(0).playback()).isEqualTo(playback);
        assertThat(actions(actor, 1)).isEqualTo("Idle");
    }

    @Test
    void anEmptyNameFallsThroughWithAWarning() {
        Actor noDeath = enemy("idle: Idle, walk: Walk, hit: Hit");

        assertThat(noDeath.warnings()).singleElement().asString().contains("death");
        assertThat(actions(noDeath.kill(Actor.ID), 4)).isEqualTo("Hit Hit Hit Idle");
        assertThat(actions(enemy("idle: Idle, walk: Walk").set("go: true").damage(Actor.ID, 1), 1))
                .isEqualTo("Walk");
        assertThat(actions(enemy("idle: Idle, walk: ''").set("go: true"), 1)).isEqualTo("Idle");
        assertThat(actions(enemy("").kill(Actor.ID), 1)).isEqualTo("null");
    }

    @Test
    void eachChangeBlendsInOnTheGivenLayer() {
        Actor actor = enemy(BASIC + ", layer: 3, blend: 2");

        assertThat(actor.each(3, it -> it.layer(3).weight())).containsExactly(0.0, 0.5, 1.0);
        assertThat(actor.set("go: true").each(3, it -> it.layer(3).weight())).containsExactly(0.0, 0.5, 1.0);
    }

    @Test
    void itWaitsForAnotherClipOnItsLayerButDeathDoesNot() {
        Actor actor = enemy(
                        BASIC,
                        "{sequence: [always_succeed: [condition: ai_is_dead], check_trigger: go, play_animation: {action: Attack, layer: 0}]}")
                .tick(1);

        assertThat(actions(actor.set("go: true"), 5)).isEqualTo("Attack Attack Attack Attack Idle");
        assertThat(actions(actor.set("go: true").tick(1).kill(Actor.ID), 1)).isEqualTo("Death");
        assertThat(actions(actor.set("go: true"), 9))
                .as("Death is never replayed")
                .doesNotContain("Death");
    }

    @Test
    void itTakesBackALayerThatWasStopped() {
        Actor actor = enemy(BASIC, "{sequence: [check_trigger: go, stop_animation: {layer: 0}]}")
                .tick(2);

        assertThat(actions(actor.set("go: true"), 1)).isEqualTo("Idle");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play_animation: Attack", "start_animation: {action: Attack, mode: loop}"})
    void anAttackDoesNotOutliveItsOwner(String attack) {
        Actor actor = enemy(BASIC, "{sequence: [condition: not ai_is_dead, " + attack + ", wait: 9]}");

        assertThat(actions(actor, 1)).isEqualTo("Attack");
        assertThat(actions(actor.kill(Actor.ID), 9))
                .isEqualTo("Death ".repeat(9).strip());
    }

    @Test
    void theRevivedStandUpAndCanDieAgain() {
        Actor actor = enemy(BASIC).kill(Actor.ID).tick(1);

        assertThat(actions(actor.update(Actor.ID, "hp: 10"), 1)).isEqualTo("Idle");
        assertThat(actions(actor.kill(Actor.ID), 1)).isEqualTo("Death");
    }

    @Test
    void aTreeThatThinksRarelyStillSeesItsClipEndOnTheSameLayer() {
        Actor actor = Actor.running(
                "{sequence: [play_animation: {action: Attack, layer: 0}, emit: hit, wait: 9]}",
                CLIPS,
                "think_interval: 0.5",
                "modules: {enemy_animation: {" + BASIC + "}}");

        assertThat(actor.signalTicks(6)).containsExactly(5);
        assertThat(actor.view().action()).isEqualTo("Idle");
    }
}
