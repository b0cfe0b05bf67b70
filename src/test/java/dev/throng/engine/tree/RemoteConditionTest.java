package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteConditionTest {
    private final Actor actor = Actor.running(
            Actor.guarded("remote_condition: {task: lit, args: {room: 3 + 4}, interval: 0.5}"),
            "blackboard: {go: true}");

    @Test
    void itGivesTheLastAnswerAndAsksAgainAfterItsInterval() {
        assertThat(actor.results(1)).isEqualTo("F");
        answer(actor, 1, "success");

        assertThat(actor.results(4)).isEqualTo("SSSS");
        assertThat(actor.events()).containsExactly(requested(1));
        assertThat(actor.results(2)).isEqualTo("SS");
        assertThat(actor.events()).containsExactly(requested(2));
        answer(actor, 2, "failure");
        assertThat(actor.results(1)).isEqualTo("F");
    }

    @Test
    void anUnansweredRequestIsNotRepeated() {
        Actor hopeful = Actor.running("{remote_condition: {task: lit, args: {room: 7}, interval: 0, initial: true}}");

        assertThat(hopeful.results(50)).isEqualTo("S".repeat(50));
        assertThat(hopeful.events()).containsExactly(requested(1));
    }

    @Test
    void itAsksOnlyWhenVisitedAndKeepsAnAnswerThatCameMeanwhile() {
        actor.tick(1).set("go: false").tick(20);
        answer(actor, 1, "success");

        assertThat(actor.tick(20).events()).containsExactly(requested(1));
        assertThat(actor.set("go: true").results(1)).isEqualTo("S");
    }

    @Test
    void itLetsTheActionAfterItFinishUnderADynamicParent() {
        Actor guard = Actor.running("{dynamic_sequence: [remote_condition: {task: lit, interval: 0}, wait: 0.5]}");
        StringBuilder results = new StringBuilder();
        for (int request = 1; request <= 7; request++) {
            results.append(guard.results(1));
            answer(guard, request, "success");
        }

        assertThat(results).hasToString("FRRRRRS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"death", "despawn", "reload"})
    void theEndOfItsTreeCancelsTheRequest(String cause) {
        actor.tick(1);

        switch (cause) {
            case "death" -> actor.kill(Actor.ID);
            case "despawn" -> actor.despawn(Actor.ID);
            default -> actor.define("actor", "tree: succeed");
        }

        assertThat(actor.tick(20).events())
                .filteredOn(event -> event.startsWith("task_"))
                .containsExactly(requested(1), "task_cancelled agent=1 request=1");
        assertThat(actor.arena().world().query().openTasks()).isEmpty();
    }

    @Test
    void aRevivedAgentHasForgottenTheAnswerAndAsksAtOnce() {
        answer(actor.tick(1), 1, "success");
        actor.tick(1).kill(Actor.ID).update(Actor.ID, "hp: 5");

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.events()).endsWith(requested(2));
    }

    @Test
    void theAnswerAndTheOpenRequestSurviveARestore() {
        answer(actor.tick(1), 1, "success");
        actor.tick(5).arena().saveAndRestore();

        assertThat(actor.results(9)).isEqualTo("S".repeat(9));
        answer(actor, 2, "failure");
        assertThat(actor.results(1)).isEqualTo("F");
    }

    private static void answer(Actor asker, int request, String status) {
        asker.arena().must("op: complete_task, request: " + request + ", status: " + status);
    }

    private static String requested(int request) {
        return "task_requested agent=1 request=" + request + " task=lit args={room:7}";
    }
}
