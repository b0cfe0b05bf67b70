package dev.throng.engine.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wait for a frame succeeds once for each crossing. */
class FrameCrossingTest {
    private static final String CLIPS = "clips: {Swing: {frames: 20, fps: 10}, Walk: {frames: 10, fps: 10}}";
    private static final String SWING =
            "{sequence: [start_animation: Swing, await_animation: {action: Swing, frame: 10}, emit: blow]}";

    @Test
    void anArcherStunnedJustAfterItsArrowShootsOnceForThatDraw() {
        Actor archer = archer();
        assertThat(archer.signalTicks(16)).containsExactly(15);

        assertThat(stun(archer, 0.1).signalTicks(30)).isEmpty();
    }

    @Test
    void anArcherStunnedInTheDrawDrawsAgain() {
        Actor archer = stun(archer().tick(6), 0.4);
        assertThat(archer.layer(1)).isNull();

        assertThat(archer.signalTicks(40)).containsExactly(18 + 15);
    }

    @Test
    void flinchesAfterTheBlowBringNoFurtherBlowFromThatClip() {
        Actor actor = Actor.running(
                "{dynamic_selector: [sequence: [condition: ai_took_damage, wait: 0.1], " + SWING + "]}", CLIPS);
        List<Integer> blows = new ArrayList<>(actor.signalTicks(11));
        for (int strike = 0; strike < 3; strike++) {
            blows.addAll(actor.damage(Actor.ID, 1).signalTicks(3));
        }

        assertThat(blows).containsExactly(10);
        assertThat(actor.signalTicks(12)).as("the next swing").containsExactly(31);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "10, 0", "30, 0", "240, 0", "30, 0.2"})
    void aLoopGivesOneFootstepALap(int rate, double thinkInterval) {
        Actor actor = new Actor("tick_rate: " + rate).spawn(CLIPS, "think_interval: " + thinkInterval, """
                        tree:
                          sequence:
                            - start_animation: {action: Walk, mode: loop}
                            - repeat: {forever: true, child: {sequence: [await_animation: {action: Walk, frame: 5}, emit: step]}}""");

        assertThat(actor.signalTicks(10 * rate + 1)).hasSize(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            loop      | 0  | 0 10 20
            loop      | 10 | 10 20
            ping_pong | 0  | 0 20
            ping_pong | 10 | 10
            ping_pong | 3  | 3 17 23
            """)
    void aFrameAtEitherEndIsCrossedOnce(String mode, int frame, String ticks) {
        Actor actor = Actor.running(
                "{sequence: [start_animation: {action: Walk, mode: %s}, await_animation: {action: Walk, frame: %d}, emit: step]}"
                        .formatted(mode, frame),
                CLIPS);

        assertThat(actor.signalTicks(25)).map(String::valueOf).containsExactly(ticks.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start_animation: Swing, wait: 1.5                                         | 15
            start_animation: Swing, wait: 2.5                                         | 25
            start_animation: {action: Swing, mode: loop}, wait: 1.5                   | 30
            start_animation: {action: Swing, speed: 4}, await_animation: {action: Swing, frame: 9} | 3
            start_animation: {action: Swing, speed: 4, mode: loop}, await_animation: {action: Swing, frame: 9} | 3
            start_animation: Swing, wait: 1.5, start_animation: {action: Swing, speed: -1} | 20
            start_animation: Swing, wait: 0.5, start_animation: {action: Swing, speed: -1} | none
            start_animation: {action: Swing, start: 12}                               | none
            start_animation: Swing, wait: 1, stop_animation: {keep_state: true}       | none
            """)
    void aFrameThatHasPassedCountsOnlyInAClipThatPlaysOnce(String before, String tick) {
        Actor actor = Actor.running(
                "{sequence: [%s, always_succeed: [sequence: [await_animation: {action: Swing, frame: 10}, emit: blow]], wait: 99]}"
                        .formatted(before),
                CLIPS);

        assertThat(actor.signalTicks(45).stream()
                        .map(String::valueOf)
                        .reduce(String::concat)
                        .orElse("none"))
                .isEqualTo(tick);
    }

    @Test
    void aReloadAfterTheBlowBringsNoSecondBlowFromThatClip() {
        Actor actor = Actor.running(SWING, CLIPS);
        assertThat(actor.signalTicks(12)).containsExactly(10);

        actor.define("actor", CLIPS, "tree: {selector: [fail, " + SWING + "]}");

        assertThat(actor.signalTicks(20)).containsExactly(31);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            await_animation: {action: Walk, frame: 9}
            play_animation: {action: Walk, loop: true}
            """)
    void theClipGoesOnIfTheBranchThatTakesOverStartsIt(String waiting) {
        String start = "start_animation: {action: Walk, mode: loop}";
        Actor actor = Actor.running(
                        "{dynamic_selector: [sequence: [condition: go, %s, wait: 9], sequence: [%1$s, %s]]}"
                                .formatted(start, waiting),
                        CLIPS,
                        "blackboard: {go: false}")
                .tick(3);

        assertThat(actor.set("go: true").each(2, it -> it.layer(1).frame())).containsExactly(3.0, 4.0);
    }

    @ParameterizedTest
    @CsvSource({"sequence", "dynamic_sequence"})
    void aTimeLimitCancelsTheSwingThoughItsOwnBranchHasJustAskedForTheClip(String parent) {
        String swing = SWING.replace("sequence", parent);
        Actor actor = Actor.running(
                "{selector: [time_limit: {time_limit: 0.5, child: %s}, wait: 9]}".formatted(swing), CLIPS);

        assertThat(actor.tick(3).layer(1)).isNotNull();
        assertThat(actor.tick(4).layer(1)).isNull();
    }

    @Test
    void inRandomPlaysTheSignalsAreThoseOfAPlayerThatStepsThroughTheClip() {
        int signals = 0;
        for (int seed = 0; seed < 300; seed++) {
            signals += playAtRandom(new Random(seed), "seed " + seed);
        }
        assertThat(signals).isGreaterThan(1000);
    }

    private static int playAtRandom(Random random, String label) {
        int rate = List.of(2, 10, 30, 60).get(random.nextInt(4));
        int ticksPerThought = random.nextBoolean() ? 1 : random.nextInt(2, 6);
        int frames = random.nextInt(2, 16);
        int fps = List.of(7, 10, 24, 30).get(random.nextInt(4));
        int frame = random.nextInt(1, frames);
        Mode mode = Mode.values()[random.nextInt(3)];
        String swing =
                "sequence: [start_animation: {action: A, mode: %s, speed: quarters / 4}, await_animation: {action: A, frame: %d}, emit: s]"
                        .formatted(mode.word(), frame);
        Actor actor = new Actor("tick_rate: " + rate)
                .spawn(
                        "clips: {A: {frames: %d, fps: %d}}".formatted(frames, fps),
                        "think_interval: " + (ticksPerThought - 0.5) / rate,
                        "blackboard: {go: true, quarters: 4}",
                        "tree: " + Actor.guarded(swing));
        SteppedPlayer expected = new SteppedPlayer(mode, frames * 4 * rate, frame * 4 * rate);
        boolean go = true;
        int quarters = 4;
        int signals = 0;
        for (int tick = 0; tick < 120; tick++) {
            if (random.nextInt(8) == 0) {
                quarters = random.nextInt(-6, 13);
                go = random.nextInt(5) > 0;
                actor.set("go: " + go + ", quarters: " + quarters);
            }
            if (random.nextInt(60) == 0) {
                actor.arena().saveAndRestore();
            }
            expected.advance();
            boolean signalled = tick % ticksPerThought == 0 && expected.runTree(go, quarters * fps);
            assertThat(actor.signalTicks(1)).as("%s, tick %d", label, tick).hasSize(signalled ? 1 : 0);
            AnimationView shown = actor.layer(1);
            assertThat(shown == null ? null : Long.valueOf(Math.round(shown.frame() * 4 * rate)))
                    .as("%s, tick %d", label, tick)
                    .isEqualTo(expected.position());
            signals += signalled ? 1 : 0;
        }
        return signals;
    }

    private static Actor archer() {
        Actor actor = new Actor("tick_rate: 30");
        for (String name : List.of("corpse", "roam")) {
            actor.define(name, Samples.read(Path.of("config/archetypes", name + ".yaml")));
        }
        actor.spawn(Samples.read(Path.of("config/archetypes/archer.yaml"))).foe(9, 0);
        return actor;
    }

    private static Actor stun(Actor actor, double seconds) {
        actor.arena().must("op: apply_effect, agent: 1, effect: dazed, stun: true, duration: " + seconds);
        return actor;
    }
}
