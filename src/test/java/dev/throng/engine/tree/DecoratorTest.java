package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecoratorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            invert: [probe: a RSF]                                          | A R, a F, A S
            always_succeed: [probe: a RSF]                                  | A R, a S, A S
            always_fail: [probe: a RSF]                                     | A R, a F, A F
            delay: {seconds: 0, child: {probe: a S}}                        | R, A S, R
            delay: {seconds: 0.2, child: {probe: a RF}}                     | R, R, R, A R, a F, R
            delay: {seconds: 0.25, child: {probe: a S}}                     | R, R, R, A S
            delay: {seconds: 0.3, child: {probe: a S}}                      | R, R, R, R, A S
            time_limit: {time_limit: 0.2, child: {probe: a R}}              | A R, a R, a !a F, A R
            time_limit: {time_limit: 0.2, child: {probe: a RRS}}            | A R, a R, a S
            time_limit: {time_limit: 0, child: {probe: a R}}                | A !a F
            repeat: [probe: a S]                                            | A S
            repeat: {times: 3, child: {probe: a SF}}                        | A R, A R, A S, A R
            repeat: {times: 2, child: {probe: a RS}}                        | A R, a R, A R, a S
            repeat: {times: 3, abort_on_failure: true, child: {probe: a SFSSS}} | A R, A F, A R, A R, A S
            repeat: {forever: true, abort_on_failure: true, child: {probe: a SF}} | A R, A R, A R
            repeat_until_failure: [probe: a SRSF]                           | A R, A R, a R, A S
            repeat_until_success: [probe: a FRFS]                           | A R, A R, a R, A S
            run_limit: [probe: a FRS]                                       | A F, A R, a S, F, F
            run_limit: {run_limit: 2, count_policy: failures, child: {probe: a SF}} | A S, A F, A S, A F, F
            run_limit: {run_limit: 2, count_policy: both, child: {probe: a SF}}     | A S, A F, F
            probability: {run_chance: 1, child: {probe: a RSF}}             | A R, a S, A F
            probability: {run_chance: 0, child: {probe: a S}}               | F, F
            service: {interval: 0.2, child: {probe: a SF}}                  | R, R, A R, R, A R
            service: {interval: 0.15, child: {probe: a RRS}}                | R, R, A R, a R, a R, A R
            new_scope: [probe: a RSF]                                       | A R, a S, A F
            for_each: {array_var: [1, 2], save_var: n, child: {probe: a RS}} | A R, a R, A R, a S
            for_each: {array_var: [1, 2, 3], save_var: n, child: {probe: a SF}} | A R, A F
            for_each: {array_var: [], save_var: n, child: {probe: a F}}     | S
            """)
    void givesTheSpecifiedResultOnEachTick(String node, String trace) {
        assertThat(Actor.running("{" + node + "}").trace(trace.split(",", -1).length))
                .isEqualTo(trace);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            invert: [probe: a R]                                    | A R
            always_succeed: [probe: a R]                            | A R
            always_fail: [probe: a R]                               | A R
            cooldown: [probe: a R]                                  | A R
            delay: {seconds: 0.1, child: {probe: a R}}              | R, R, A R
            time_limit: {time_limit: 0.3, child: {probe: a R}}      | A R, a R, a R
            repeat: {times: 2, child: {probe: a SR}}                | A R, A R
            repeat_until_failure: [probe: a R]                      | A R
            repeat_until_success: [probe: a R]                      | A R
            run_limit: {count_policy: both, child: {probe: a R}}    | A R
            probability: {run_chance: 1, child: {probe: a R}}       | A R
            service: {interval: 0.2, child: {probe: a R}}           | R, R, A R
            new_scope: [probe: a R]                                 | A R
            for_each: {array_var: [1, 2], save_var: n, child: {probe: a SR}} | A R, A R
            """)
    void anAbortReachesTheChildAndTheNextVisitStartsAfresh(String node, String start) {
        Actor actor = Actor.running(Actor.guarded(node), "blackboard: {go: true}");
        int ticks = start.split(",", -1).length;

        assertThat(actor.trace(ticks)).isEqualTo(start);
        assertThat(actor.set("go: false").trace(2)).isEqualTo("!a F, F");
        assertThat(actor.set("go: true").trace(ticks)).isEqualTo(start);
    }

    @Test
    void theDefaultTimesAreThoseOfTheSpecification() {
        assertThat(Actor.running("{delay: [emit: hit]}").signalTicks(12)).containsExactly(11);
        assertThat(Actor.running("{service: [emit: hit]}").signalTicks(12)).containsExactly(5, 10);
        assertThat(Actor.running("{time_limit: [probe: a R]}").results(51)).isEqualTo("R".repeat(50) + "F");
    }

    @Test
    void probabilityRollsAtEachEntryButNotWhileItsChildRuns() {
        assertThat(Actor.running("{probability: [emit: hit]}").signalTicks(1000))
                .hasSizeBetween(440, 560);
        assertThat(Actor.running("{probability: [probe: a R]}").results(100)).matches("F*R+");
    }

    @Test
    void forEachWritesEachItemAndReadsTheListAgain() {
        Actor actor = Actor.running(
                "{for_each: {array_var: items, save_var: item, child: {probe: a SSRR}}}",
                "blackboard: {items: [a, 2, {x: 1, y: 2}]}");

        assertThat(actor.each(3, it -> it.variable("item"))).containsExactly("a", "2", "{x:1,y:2}");
        assertThat(actor.set("items: [a, b, c]").tick(1).variable("item")).isEqualTo("c");
        assertThat(actor.set("items: [a]").trace(1)).endsWith("!a S");
    }

    @Test
    void aRunLimitOutlastsDeathAndRevival() {
        Actor actor = Actor.running("{run_limit: [succeed]}").tick(1);

        assertThat(actor.kill(Actor.ID).update(Actor.ID, "hp: 1").results(1)).isEqualTo("F");
    }
}
