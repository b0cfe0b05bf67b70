package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.remote.OpenTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteTaskTest {
    private static final String REQUESTED = "task_requested agent=1 request=1 task=open args={door:7}";
    private static final String CANCELLED = "task_cancelled agent=1 request=1";

    private final Actor actor = Actor.running(
            Actor.guarded("remote_task: {task: open, args: {door: 3 + 4}, timeout: 0.5}"),
            "blackboard: {go: true, loot: 0}");

    private Outcome answer(String fields) {
        return actor.arena().send("op: complete_task, request: 1, " + fields);
    }

    @ParameterizedTest
    @CsvSource({"success, S", "failure, F"})
    void itAsksOnceAndRunsUntilTheAnswer(String status, String result) {
        assertThat(actor.results(3)).isEqualTo("RRR");
        assertThat(actor.arena().world().query().openTasks())
                .map(OpenTask::task)
                .containsExactly("open");

        assertThat(answer("status: " + status + ", blackboard: {loot: 5}")).isInstanceOf(Outcome.Done.class);

        assertThat(actor.variable("loot")).isEqualTo("5");
        assertThat(actor.results(1)).isEqualTo(result);
        assertThat(actor.events()).containsExactly(REQUESTED);
        assertThat(actor.arena().world().query().openTasks()).isEmpty();
        assertThat(actor.results(2)).as("the next visit asks anew").isEqualTo("RR");
        assertThat(actor.events()).containsExactly(REQUESTED.replace("request=1", "request=2"));
    }

    @Test
    void itFailsOnItsTimeoutAndALateAnswerIsRefusedHarmlessly() {
        assertThat(actor.results(6)).isEqualTo("RRRRRF");
        assertThat(actor.events()).containsExactly(REQUESTED, CANCELLED);

        String before = actor.tick(1).arena().checksum();
        assertThat(answer("status: success, blackboard: {loot: 5}")).isInstanceOf(Outcome.Refused.class);
        assertThat(actor.arena().checksum()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guard", "death", "despawn", "reload"})
    void everyKindOfAbortCancelsIt(String cause) {
        actor.tick(1);

        switch (cause) {
            case "guard" -> actor.set("go: false").tick(1);
            case "death" -> actor.kill(Actor.ID);
            case "despawn" -> actor.despawn(Actor.ID);
            default -> actor.define("actor", "tree: succeed");
        }

        assertThat(actor.events()).containsOnlyOnce(REQUESTED, CANCELLED);
        assertThat(actor.arena().world().query().openTasks()).isEmpty();
    }

    @Test
    void anAnswerThatTheTreeNeverSawDoesNotServeTheNextVisit() {
        actor.tick(1);
        answer("status: success");

        assertThat(actor.set("go: false").tick(1).set("go: true").results(2)).isEqualTo("RR");
    }

    @Test
    void aFaultyAnswerLeavesTheRequestOpen() {
        actor.tick(1);

        assertThat(answer("status: success, blackboard: {lot: 5}")).isInstanceOf(Outcome.Refused.class);
        assertThat(answer("status: success, agent: 2")).isInstanceOf(Outcome.Refused.class);
        assertThat(answer("status: success, agent: 1")).isInstanceOf(Outcome.Done.class);
    }

    @Test
    void aRequestThatIsAbortedOnItsFirstTickIsSentAndCancelled() {
        Actor hasty = Actor.running("{parallel: [remote_task: {task: open, args: {door: 7}}, succeed]}");

        assertThat(hasty.tick(1).events()).containsExactly(REQUESTED, CANCELLED);
    }
}
