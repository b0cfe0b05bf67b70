package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CooldownTest {
    private static final String SHARED = """
            {selector: [
              sequence: [condition: first, cooldown: {duration: 1, cooldown_state_var: tired, child: {emit: one}}],
              cooldown: {duration: 0.3, cooldown_state_var: tired, child: {emit: two}}]}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            duration: 0.3, child: {probe: a S}                            | A S, F, F, A S
            duration: 0.25, child: {probe: a S}                           | A S, F, F, A S
            duration: 0, child: {probe: a S}                              | A S, A S
            duration: 0.2, child: {probe: a RRS}                          | A R, a R, a S, F, A R
            duration: 0.2, child: {probe: a FFS}                          | A F, A F, A S, F, A F
            duration: 0.2, trigger_on_failure: true, child: {probe: a RFS} | A R, a F, F, A S, F
            duration: 0.3, start_cooled: true, child: {probe: a S}        | F, F, A S, F
            duration: 0.2, cooldown_state_var: "", child: {probe: a S}    | A S, F, A S
            """)
    void shutsFromTheTickThatItsChildFinishes(String properties, String trace) {
        assertThat(Actor.running("{cooldown: {" + properties + "}}").trace(trace.split(",", -1).length))
                .isEqualTo(trace);
    }

    @Test
    void lastsTenSecondsByDefault() {
        assertThat(Actor.running("{cooldown: [emit: hit]}").signalTicks(201)).containsExactly(0, 100, 200);
    }

    @Test
    void itsVariableIsTrueWhileItIsShutEvenIfNothingVisitsIt() {
        Actor actor = Actor.running(
                "{sequence: [cooldown: {duration: 0.2, cooldown_state_var: tired, child: succeed}, wait: 9]}");

        assertThat(actor.variable("tired")).isEqualTo("false");
        assertThat(actor.each(4, it -> it.variable("tired"))).containsExactly("true", "true", "false", "false");
    }

    @Test
    void theTreeCanReadItsVariableBeforeTheNodeAppears() {
        Actor actor = Actor.running(
                "{selector: [sequence: [condition: tired, emit: rest], cooldown: {duration: 0.3, cooldown_state_var: tired, child: succeed}]}");

        assertThat(actor.signalTicks(6)).containsExactly(1, 2, 4, 5);
    }

    @Test
    void nodesThatNameOneVariableShutEachOther() {
        Actor actor = Actor.running(SHARED, "blackboard: {first: true}").tick(1).set("first: false");

        assertThat(actor.signalTicks(14)).containsExactly(0, 10, 13);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.3", "0.3, 1"})
    void ofTwoDeadlinesTheLaterStands(double outer, double inner) {
        Actor actor = Actor.running(
                "{cooldown: {duration: %s, cooldown_state_var: tired, child: {cooldown: {duration: %s, cooldown_state_var: tired, child: {emit: hit}}}}}"
                        .formatted(outer, inner));

        assertThat(actor.signalTicks(11)).containsExactly(0, 10);
    }

    @Test
    void aLaterNodeDoesNotWipeStartCooled() {
        Actor actor = Actor.running(
                SHARED.replace("duration: 1,", "duration: 1, start_cooled: true,"), "blackboard: {first: false}");

        assertThat(actor.signalTicks(10)).containsExactly(9);
    }

    @Test
    void itStartsOpenEvenIfTheBlackboardSaysTrue() {
        assertThat(Actor.running(SHARED, "blackboard: {first: true, tired: true}")
                        .signalTicks(1))
                .containsExactly(0);
    }

    @Test
    void aChildThatRunsWhenTheVariableShutsIsAborted() {
        Actor actor = Actor.running("""
                {parallel: {num_successes_required: 2, children: [
                  cooldown: {cooldown_state_var: tired, child: {probe: a R}},
                  cooldown: {cooldown_state_var: tired, child: {probe: b RS}}]}}""");

        assertThat(actor.trace(3)).isEqualTo("A B R, a b R, !a F");
    }

    @Test
    void anAbortClearsNothing() {
        Actor actor = Actor.running(
                Actor.guarded("sequence: [cooldown: {duration: 1, child: {emit: hit}}, wait: 9]"),
                "blackboard: {go: true}");

        assertThat(actor.tick(2).set("go: false").tick(1).set("go: true").signalTicks(10))
                .containsExactly(0, 10);
    }

    @Test
    void writingFalseOpensItAndWritingTrueHoldsItShut() {
        Actor actor = Actor.running("{cooldown: {duration: 1, cooldown_state_var: tired, child: {emit: hit}}}");

        assertThat(actor.tick(3).set("tired: false").signalTicks(1)).containsExactly(0, 3);
        assertThat(actor.set("tired: true").signalTicks(10))
                .as("a running timer is left alone")
                .containsExactly(13);
        assertThat(actor.set("tired: false").set("tired: true").signalTicks(50)).isEmpty();
        assertThat(actor.set("tired: false").signalTicks(1)).containsExactly(64);
    }

    @Test
    void theTreeCanOpenItToo() {
        Actor actor = Actor.running(
                "{selector: [cooldown: {cooldown_state_var: tired, child: {emit: hit}}, set_var: {variable: tired, value: false}]}");

        assertThat(actor.signalTicks(5)).containsExactly(0, 2, 4);
    }

    @ParameterizedTest
    @CsvSource({"false, 6, 16", "true, 6, 10", "true, 20, 21"})
    void onlyProcessPauseCountsPausedTicks(boolean processPause, int pausedTicks, int second) {
        Actor actor =
                Actor.running("{cooldown: {duration: 1, process_pause: " + processPause + ", child: {emit: hit}}}");

        actor.tick(1).pause(true).tick(pausedTicks).pause(false);

        assertThat(actor.signalTicks(10)).containsExactly(0, second);
    }

    @Test
    void aChildThatLoopsEarnsAWarning() {
        assertThat(Actor.running("{cooldown: [play_animation: {action: Idle, loop: true}]}")
                        .warnings())
                .singleElement()
                .asString()
                .contains("never starts");
        assertThat(Actor.running("{cooldown: [play_animation: Attack]}").warnings())
                .isEmpty();
    }
}
