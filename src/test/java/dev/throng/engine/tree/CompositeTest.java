package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompositeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sequence: [probe: a S, probe: b RRS, probe: c S]            | A B R, b R, b C S, A B R
            sequence: [probe: a S, probe: b RF, probe: c S]             | A B R, b F, A B R
            sequence: []                                                | S
            selector: [probe: a F, probe: b RRF, probe: c F]            | A B R, b R, b C F, A B R
            selector: [probe: a F, probe: b RS, probe: c S]             | A B R, b S, A B R
            selector: []                                                | F
            dynamic_sequence: [probe: a S, probe: b RRS, probe: c S]    | A B R, A b R, A b C S
            dynamic_sequence: [probe: a SSF, probe: b R]                | A B R, A b R, A !b F, A B R
            dynamic_sequence: [probe: a SRS, probe: b R]                | A B R, A !b R, a B R
            dynamic_sequence: []                                        | S
            dynamic_selector: [probe: a F, probe: b RF, probe: c F]     | A B R, A b C F
            dynamic_selector: [probe: a FFS, probe: b R]                | A B R, A b R, A !b S, A B R
            dynamic_selector: [probe: a FRF, probe: b F, probe: c R]    | A B C R, A !c R, a B C R
            dynamic_selector: []                                        | S
            random_sequence: [probe: a RS]                              | A R, a S, A R
            random_sequence: []                                         | S
            random_selector: [probe: a RF]                              | A R, a F, A R
            random_selector: []                                         | F
            parallel: [probe: a RS, probe: b R]                         | A B R, a b !b S, A B R
            parallel: [probe: a R, probe: b RF]                         | A B R, a b !a F
            parallel: [probe: a S, probe: b F]                          | A B S
            parallel: [probe: a F, probe: b S]                          | A B F
            parallel: []                                                | F
            parallel: {num_successes_required: 2, children: [probe: a S, probe: b RRS]}                | A B R, b R, b S, A B R
            parallel: {num_failures_required: 2, children: [probe: a F, probe: b RF, probe: c R]}      | A B C R, b c !c F
            parallel: {num_successes_required: 2, num_failures_required: 2, children: [probe: a S, probe: b RF]} | A B R, b F
            parallel: {repeat: true, num_successes_required: 2, num_failures_required: 2, children: [probe: a SFS, probe: b FSS]} | A B R, A B R, A B S
            probability_selector: {weights: [0, 1], children: [probe: a S, probe: b RRS]}  | B R, b R, b S, B R
            probability_selector: {weights: [0, 1], children: [probe: a S, probe: b F]}    | B F
            probability_selector: {weights: [1e12, 1], children: [probe: a RF, probe: b S]} | A R, a B S
            probability_selector: {weights: [1e12, 1], abort_on_failure: true, children: [probe: a RF, probe: b S]} | A R, a F
            probability_selector: []                                    | F
            """)
    void givesTheSpecifiedResultOnEachTick(String node, String trace) {
        assertThat(Actor.running("{" + node + "}").trace(trace.split(",", -1).length))
                .isEqualTo(trace);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sequence: [probe: a S, probe: b R]                       | A B R | !b F
            selector: [probe: a F, probe: b R]                       | A B R | !b F
            dynamic_sequence: [probe: a S, probe: b R]               | A B R | !b F
            dynamic_selector: [probe: a F, probe: b R]               | A B R | !b F
            random_sequence: [probe: a R]                            | A R   | !a F
            random_selector: [probe: a R]                            | A R   | !a F
            probability_selector: [probe: a R]                       | A R   | !a F
            parallel: {num_successes_required: 2, children: [probe: a R, probe: b S, probe: c R]} | A B C R | !a !c F
            """)
    void anAbortReachesWhatRunsAndTheNextVisitStartsAfresh(String node, String start, String abort) {
        Actor actor = Actor.running(Actor.guarded(node), "blackboard: {go: true}");

        assertThat(actor.trace(1)).isEqualTo(start);
        assertThat(actor.set("go: false").trace(2)).isEqualTo(abort + ", F");
        assertThat(actor.set("go: true").trace(1)).isEqualTo(start);
    }

    @ParameterizedTest
    @CsvSource({"random_sequence, S", "random_selector, F", "probability_selector, F"})
    void everyOrderIsAboutAsLikelyAndTriesEachChildOnce(String type, String result) {
        Actor actor = Actor.running("{%1$s: [probe: a %2$s, probe: b %2$s, probe: c %2$s]}".formatted(type, result));

        Map<String, Long> orders = counts(actor.trace(1200));

        assertThat(orders.keySet())
                .map(order -> order.substring(0, 5))
                .containsExactlyInAnyOrder("A B C", "A C B", "B A C", "B C A", "C A B", "C B A");
        assertThat(orders.values()).allSatisfy(count -> assertThat(count).isBetween(150L, 250L));
    }

    @Test
    void weightsMayBeExpressions() {
        Actor actor = Actor.running(
                "{probability_selector: {weights: [bias, 1], children: [probe: a S, probe: b S]}}",
                "blackboard: {bias: 3}");

        assertThat(counts(actor.trace(2000)).get("A S")).isBetween(1420L, 1580L);
        assertThat(counts(actor.set("bias: 0").trace(50))).containsOnlyKeys("B S");
    }

    @Test
    void aNodeThatThrowsFailsForThatAgentAloneAndIsReportedOnceASecond() {
        Actor actor = Actor.running("{selector: [probe: a X, probe: b S]}");

        assertThat(actor.trace(2)).isEqualTo("A B S, A B S");
        assertThat(actor.tick(6).events())
                .singleElement()
                .asString()
                .startsWith("agent_error agent=1 message=probe on line 2");
        assertThat(actor.tick(10).events()).hasSize(1);
    }

    @Test
    void theViewShowsThisVisitsStatusesAndTheRunningLeaf() {
        Actor actor = Actor.running("{sequence: [succeed, wait: {duration: 0.5, name: nap}, fail]}")
                .tick(3);

        assertThat(actor.view().task()).isEqualTo("nap");
        assertThat(actor.tree().elapsed()).isEqualTo(0.2);
        assertThat(actor.tree().children())
                .map(NodeView::status)
                .containsExactly(Status.SUCCESS, Status.RUNNING, Status.FRESH);
        assertThat(actor.tick(3).tree().children())
                .map(NodeView::status)
                .containsExactly(Status.SUCCESS, Status.SUCCESS, Status.FAILURE);
        assertThat(actor.view().task()).isNull();
        assertThat(actor.tick(1).tree().children())
                .map(NodeView::status)
                .containsExactly(Status.SUCCESS, Status.RUNNING, Status.FRESH);
    }

    private static Map<String, Long> counts(String trace) {
        return Stream.of(trace.split(", ", -1)).collect(Collectors.groupingBy(tick -> tick, Collectors.counting()));
    }
}
