package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.document.Types;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayAnimationTest {
    /** One frame a tick. */
    private static final String CLIPS = "clips: {Swing: {frames: 5, fps: 10}, Idle: {frames: 4, fps: 10}}";

    @Test
    void playsFramesZeroToSixtyOnLayerOneByDefault() {
        Actor actor = Actor.running("{play_animation: Attack}").tick(1);

        assertThat(actor.layer(1)).isEqualTo(new AnimationView(1, "Attack", 0, 0, 60, 24, 1, Mode.ONCE, 4, 0, true, 1));
        assertThat(actor.view().action()).isEqualTo("Attack");
        assertThat(actor.view().task()).isEqualTo("play_animation");
    }

    @Test
    void atSixtyHertzItSucceedsOnTick148AndTheClipFinishesOnTick151() {
        Actor actor =
                new Actor("tick_rate: 60").spawn("tree: {sequence: [play_animation: Attack, emit: done, wait: 9]}");

        assertThat(actor.signalTicks(150)).containsExactly(148);
        assertThat(actor.each(2, it -> it.layer(1).playing())).containsExactly(true, false);
        assertThat(actor.layer(1).frame()).isEqualTo(60);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            action: Swing                       | RRRRSRRRRS | 0 1 2 3 4 0 1 2 3 4
            action: Swing, start: 2, end: 5     | RRSR       | 2 3 4 2
            action: Swing, start: 5, end: 1     | RRRSR      | 5 4 3 2 5
            action: Swing, start: 3, end: 3     | RSRS       | 3 3 3 3
            action: Swing, end: 1               | RSRS       | 0 1 0 1
            action: Idle, loop: true            | RRRRRRRRRR | 0 1 2 3 4 1 2 3 4 1
            """)
    void succeedsOneFrameBeforeTheEndButNeverOnItsFirstTick(String properties, String results, String frames) {
        String tree = "{play_animation: {" + properties + "}}";

        assertThat(Actor.running(tree, CLIPS).results(results.length())).isEqualTo(results);
        assertThat(Actor.running(tree, CLIPS)
                        .each(results.length(), it -> Types.spell(it.layer(1).frame())))
                .containsExactly(frames.split(" ", -1));
    }

    @Test
    void anEmptyActionLoadsWithAWarningAndFailsAtOnce() {
        Actor actor = Actor.running("play_animation");

        assertThat(actor.warnings()).singleElement().asString().contains("always fails");
        assertThat(actor.results(2)).isEqualTo("FF");
        assertThat(actor.view().animations()).isEmpty();
    }

    @Test
    void aLoopKeepsItsOvershoot() {
        Actor actor = Actor.running("{play_animation: {action: Idle, end: 6, loop: true}}")
                .tick(4);

        assertThat(actor.layer(1).frame()).isCloseTo(3 * 2.4 - 6, within(1e-9));
    }

    @Test
    void blendsInOverSoManyFramesOnTheLayerItIsGiven() {
        assertThat(Actor.running("{play_animation: {action: Swing, layer: 7, blend_in: 2}}", CLIPS)
                        .each(4, it -> it.layer(7).weight()))
                .containsExactly(0.0, 0.5, 1.0, 1.0);
        assertThat(Actor.running("{play_animation: {action: Swing, blend_in: 0}}", CLIPS)
                        .tick(1)
                        .layer(1)
                        .weight())
                .isEqualTo(1);
    }

    @Test
    void anAbortStopsTheClipAndTheNextVisitPlaysItFromTheStart() {
        Actor actor = Actor.running(Actor.guarded("play_animation: Swing"), CLIPS, "blackboard: {go: true}")
                .tick(3);

        assertThat(actor.set("go: false").tick(1).view().animations()).isEmpty();
        assertThat(actor.set("go: true").results(5)).isEqualTo("RRRRS");
    }

    @Test
    void anAbortLeavesTheClipOfTheBranchThatTookOver() {
        Actor actor = Actor.running(
                        "{dynamic_selector: [sequence: [check_trigger: strike, play_animation: Swing], play_animation: {action: Idle, loop: true}]}",
                        CLIPS)
                .tick(2);

        assertThat(actor.set("strike: true").each(6, it -> it.view().action()))
                .containsExactly("Swing", "Swing", "Swing", "Swing", "Swing", "Idle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stop_animation                              | RRF
            stop_animation: {keep_state: true}          | RRF
            start_animation: Swing                      | RRF
            start_animation: {action: Swing, layer: 2}  | RRR
            stop_animation: {layer: 0}                  | RRR
            """)
    void losingItsLayerIsFailureEvenForALoop(String interruption, String results) {
        Actor actor = Actor.running(
                "{parallel: [sequence: [wait: 0.2, " + interruption
                        + ", wait: 9], play_animation: {action: Idle, loop: true}]}",
                CLIPS);

        assertThat(actor.results(3)).isEqualTo(results);
    }

    @Test
    void exampleAnAttackThenItsDamage() {
        Actor actor = Actor.running(
                "{sequence: [condition: ai_dist <= 2, play_animation: Swing, deal_damage: 10]}",
                CLIPS,
                "modules: {perception: {}}");
        long foe = actor.foe(1, 0);

        assertThat(actor.each(10, it -> (int) it.arena().agent(foe).hp()))
                .containsExactly(100, 100, 100, 100, 90, 90, 90, 90, 90, 80);
    }

    @Test
    void exampleADeathThenRemoval() {
        Actor actor = Actor.running("{sequence: [condition: ai_hp <= 0, play_animation: Swing, despawn]}", CLIPS)
                .tick(3);

        assertThat(actor.kill(Actor.ID).each(4, it -> it.view().action())).containsOnly("Swing");
        assertThat(actor.tick(1).view()).isNull();
    }

    @Test
    void exampleALoopingIdleAsTheFallback() {
        Actor actor = Actor.running("{selector: [fail, play_animation: {action: Idle, loop: true}]}");

        assertThat(actor.results(100)).isEqualTo("R".repeat(100));
        assertThat(actor.layer(1).playback()).as("it was started once").isEqualTo(1);
    }
}
