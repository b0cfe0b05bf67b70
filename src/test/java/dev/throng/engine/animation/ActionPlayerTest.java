package dev.throng.engine.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.document.Types;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The action player, through the nodes that drive it. Clips here play one frame a tick. */
class ActionPlayerTest {
    private static final String CLIPS = "clips: {A: {frames: 3, fps: 10}, B: {frames: 6, fps: 10}}";

    /** Runs some nodes in order, once. */
    private static Actor playing(String nodes) {
        return Actor.running("{sequence: [" + nodes + ", wait: 99]}", CLIPS);
    }

    /** Such as "A2", in brackets once it no longer plays; "-" for an empty layer. */
    private static String shown(Actor actor) {
        AnimationView layer = actor.layer(1);
        String frame = layer == null ? "-" : layer.action() + Types.spell(layer.frame());
        return layer == null || layer.playing() ? frame : "(" + frame + ")";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start_animation: A                                          | A0 A1 A2 A3 (A3) (A3)
            start_animation: {action: A, mode: loop}                    | A0 A1 A2 A3 A1 A2 A3 A1
            start_animation: {action: A, mode: ping_pong}               | A0 A1 A2 A3 A2 A1 A0 A1
            start_animation: {action: B, speed: 2.5}                    | B0 B2.5 B5 (B6)
            start_animation: {action: B, speed: 0}                      | B0 B0 B0
            start_animation: {action: A, start: 3, end: 1}              | A3 A2 A1 (A1)
            start_animation: {action: A, from_end: true, speed: -1}     | A3 A2 A1 A0 (A0)
            start_animation: {action: A, start: 2, end: 2}              | A2 (A2)
            start_animation: {action: A, speed: -1}                     | A3 A2 A1 A0 (A0)
            start_animation: B, wait: 0.2, start_animation: B           | B0 B1 B2 B3
            start_animation: B, wait: 0.2, start_animation: {action: B, speed: 2}       | B0 B1 B2 B4 B6 (B6)
            start_animation: B, wait: 0.3, start_animation: {action: B, from_end: true} | B0 B1 B2 B3 B2 B1 B0 (B0)
            start_animation: B, wait: 0.3, start_animation: {action: B, start: 6, end: 0, speed: 2} | B0 B1 B2 B3 B1 (B0)
            start_animation: B, start_animation: {action: B, from_end: true}            | B6 B5
            start_animation: B, wait: 0.2, start_animation: {action: B, end: 5}         | B0 B1 B0 B1
            start_animation: A, wait: 0.2, start_animation: {action: A, mode: loop, speed: 2} | A0 A1 A2 A1 A3
            start_animation: B, wait: 0.1, pause_animation, wait: 0.1, start_animation: {action: B, speed: 2} | B0 (B1) B1 B3
            start_animation: A, wait: 0.2, start_animation: {action: A, mode: loop}     | A0 A1 A2 A3 A1 A2
            start_animation: {action: A, mode: loop}, wait: 0.4, start_animation: A     | A0 A1 A2 A3 A1 A2 A3 (A3)
            start_animation: A, wait: 0.4, start_animation: A           | A0 A1 A2 A3 A0
            start_animation: B, wait: 0.1, start_animation: A           | B0 A0
            start_animation: B, wait: 0.1, start_animation: {action: A, priority: 1}    | B0 B1
            start_animation: {action: B, priority: 2}, wait: 0.1, start_animation: {action: A, priority: 1} | B0 A0
            start_animation: A, wait: 0.4, start_animation: {action: B, priority: 9}    | A0 A1 A2 A3 B0
            start_animation: {action: B, priority: 2}, start_animation: B, start_animation: {action: A, priority: 1} | B0 B1
            start_animation: B, wait: 0.2, pause_animation, wait: 0.2, start_animation: B | B0 B1 (B2) (B2) B2 B3
            start_animation: B, wait: 0.1, stop_animation               | B0 - -
            start_animation: B, wait: 0.1, stop_animation: B            | B0 -
            start_animation: B, wait: 0.1, stop_animation: A            | B0 B1
            start_animation: B, wait: 0.2, stop_animation: {keep_state: true}           | B0 B1 (B2) (B2)
            pause_animation, stop_animation                             | -
            """)
    void showsTheSpecifiedFrameOnEachTick(String nodes, String frames) {
        String[] expected = frames.split(" ", -1);

        assertThat(playing(nodes).each(expected.length, ActionPlayerTest::shown))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start_animation: A                                              | S
            start_animation: {action: A, await_completion: 9}               | RRRRS
            start_animation: {action: B, await_completion: 0.2}             | RRS
            start_animation                                                 | F
            await_animation                                                 | F
            await_animation: A                                              | S
            start_animation: A, await_animation: A                          | RRRRS
            start_animation: B, await_animation: A                          | S
            start_animation: {action: A, mode: loop}, await_animation: A    | RRRRRRRRRRS
            start_animation: B, await_animation: {action: B, max_time: 0.2} | RRS
            start_animation: B, await_animation: {action: B, frame: 3}      | RRRS
            start_animation: B, await_animation: {action: B, frame: 0}      | S
            start_animation: {action: B, speed: 4}, await_animation: {action: B, frame: 6}          | RRS
            start_animation: {action: B, from_end: true}, await_animation: {action: B, frame: 4}    | RRS
            start_animation: {action: B, speed: 0.25}, await_animation: {action: B, frame: 3}       | RRRRRRRRRRRRS
            start_animation: B, await_animation: {action: B, frame: 5, max_time: 0.2}               | RRF
            start_animation: A, await_animation: {action: A, frame: 5}      | RRRRF
            await_animation: {action: B, frame: 3}                          | F
            start_animation: B, parallel: [delay: {seconds: 0, child: {repeat_until_failure: [start_animation: A]}}, await_animation: {action: B, frame: 3}] | RF
            start_animation: B, parallel: [delay: {seconds: 0, child: {repeat_until_failure: [start_animation: A]}}, await_animation: B] | RS
            """)
    void theNodesWaitAsSpecified(String nodes, String results) {
        assertThat(Actor.running("{sequence: [" + nodes + "]}", CLIPS).results(results.length()))
                .isEqualTo(results);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start_animation: {action: B, await_completion: 9}",
                "sequence: [start_animation: B, await_animation: B]"
            })
    void abortingAWaitForTheEndLeavesTheClip(String node) {
        Actor actor = Actor.running(Actor.guarded(node), CLIPS, "blackboard: {go: true}")
                .tick(1);

        assertThat(actor.set("go: false").each(2, ActionPlayerTest::shown)).containsExactly("B1", "B2");
    }

    @Test
    void theBlendIgnoresSpeedAndIsNotRedoneOnALoop() {
        Actor actor = playing("start_animation: {action: A, mode: loop, speed: 2, blend_in: 4}");

        assertThat(actor.each(6, it -> it.layer(1).weight())).containsExactly(0.0, 0.25, 0.5, 0.75, 1.0, 1.0);
    }

    @Test
    void allEightLayersPlayOnTheirOwn() {
        Actor actor = playing(IntStream.range(0, 8)
                .mapToObj(layer -> "start_animation: {action: B, layer: %d, speed: %d}".formatted(layer, layer))
                .collect(Collectors.joining(", ")));

        assertThat(actor.tick(2).view().animations())
                .map(layer -> (int) layer.frame())
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 6);
    }

    @Test
    void theActionIsTheHighestThatPlaysElseTheHeldOneThatStartedLast() {
        Actor actor = playing("start_animation: {action: A, layer: 5}, start_animation: {action: B, layer: 0}");

        assertThat(actor.view().action()).isNull();
        assertThat(String.join("", actor.each(10, it -> it.view().action()))).isEqualTo("AAAABBBBBB");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 240})
    void theFrameFollowsTimeWhateverTheTickRate(int rate) {
        Actor actor = new Actor("tick_rate: " + rate)
                .spawn("tree: {play_animation: Walk}")
                .tick(1 + rate / 2);

        assertThat(actor.layer(1).frame()).isEqualTo(12);
    }

    @Test
    void aPausedWorldHoldsTheFrame() {
        Actor actor = playing("start_animation: B").tick(3);

        assertThat(shown(actor.pause(true).tick(20))).isEqualTo("B2");
        assertThat(shown(actor.pause(false).tick(1))).isEqualTo("B3");
    }
}
