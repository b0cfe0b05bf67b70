package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UtilityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            succeed                     | SS
            fail                        | FF
            wait                        | RRRRRRRRRRSR
            wait: 0                     | SS
            wait: 0.3                   | RRRSRRRS
            wait: 0.21                  | RRRS
            wait: 0.1 + 0.2             | RRRS
            wait: 1 - 2                 | S
            wait_ticks                  | RSRS
            wait_ticks: 0               | S
            wait_ticks: 3               | RRRS
            random_wait: {min_duration: 0.2, max_duration: 0.2} | RRS
            random_wait: {max_duration: 0.3}                    | RRRS
            random_wait: {min_duration: 2.1}                    | RRRRRRRRRRRRRRRRRRRRRS
            condition: 1 < 2            | S
            condition: false            | F
            emit: ping                  | S
            """)
    void givesTheSpecifiedResultOnEachTick(String node, String results) {
        assertThat(Actor.running("\n  " + node).results(results.length())).isEqualTo(results);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wait: 0.3", "wait_ticks: 3", "random_wait: {min_duration: 0.25, max_duration: 0.3}"})
    void anAbortedWaitStartsAgain(String node) {
        Actor actor = Actor.running(Actor.guarded(node), "blackboard: {go: true}")
                .tick(2)
                .set("go: false")
                .tick(1);

        assertThat(actor.set("go: true").results(4)).isEqualTo("RRRS");
    }

    @Test
    void aTenthOfASecondIsSixTicksAtSixtyHertz() {
        assertThat(new Actor("tick_rate: 60").spawn("tree: {wait: 0.1}").results(7))
                .isEqualTo("RRRRRRS");
    }

    @Test
    void aDurationIsReadWhenItsTimerStarts() {
        Actor actor = Actor.running("{wait: nap}", "blackboard: {nap: 0.3}").tick(1);

        assertThat(actor.set("nap: 0.1").results(5)).isEqualTo("RRSRS");
    }

    @Test
    void randomWaitDrawsFromOneToTwoSecondsAtEachEntry() {
        String results = Actor.running("random_wait").results(2000);

        assertThat(Stream.of(results.substring(0, results.lastIndexOf('S')).split("S", -1))
                        .map(String::length)
                        .distinct())
                .containsExactlyInAnyOrder(11, 12, 13, 14, 15, 16, 17, 18, 19, 20);
    }

    @Test
    void setVarWritesDeclaredAndNewVariables() {
        Actor actor = Actor.running("""
                {sequence: [set_var: {variable: count, value: count + 1}, set_var: {variable: word, value: "'hi'"},
                  set_var: {variable: here, value: position(self)}, set_var: {variable: me, value: self},
                  set_var: {variable: both, value: [count, word]}]}""", "blackboard: {count: 5}");

        assertThat(actor.results(2)).isEqualTo("SS");
        assertThat(Stream.of("count", "word", "here", "me", "both").map(actor::variable))
                .containsExactly("7", "hi", "{x:0,y:0}", "1", "[7,hi]");
    }

    @ParameterizedTest
    @CsvSource({"hp(friend), 0", "1 / 0, 1", "10 ^ 999, 1"})
    void setVarFailsAndWritesNothingWithoutAValue(String value, int errors) {
        Actor actor = Actor.running(
                "{set_var: {variable: n, value: " + value + "}}", "blackboard: {n: 5, friend: {type: agent}}");

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.variable("n")).isEqualTo("5");
        assertThat(actor.events()).hasSize(errors);
    }

    @Test
    void checkTriggerSucceedsOnceForEachTrue() {
        Actor actor = Actor.running("{check_trigger: alarm}");

        assertThat(actor.results(1) + actor.set("alarm: true").results(2)).isEqualTo("FSF");
        assertThat(actor.variable("alarm")).isEqualTo("false");
    }

    @Test
    void emitSendsItsDataEvaluated() {
        Actor actor = Actor.running(
                "{emit: {signal: shout, data: {text: \"'héllo'\", hp: ai_hp / 2, who: self, at: {x: 1, y: ai_hp}}}}");

        assertThat(actor.tick(1).events())
                .containsExactly("signal agent=1 signal=shout data={text:héllo,hp:50,who:1,at:{x:1,y:100}}");
    }
}
