package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.state.Workers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users of other behavior tree libraries have reported. A signal stands for the instant action. */
class ScenariosTest {
    @Test
    void aCooldownRunsDownWhileItsNodeIsNotVisited() {
        Actor actor = Actor.running("{sequence: [cooldown: {duration: 1, child: {emit: hit}}, wait: 2]}");

        assertThat(actor.results(21)).isEqualTo("R".repeat(20) + "S");
        assertThat(actor.signalTicks(1)).containsExactly(0, 21);
    }

    @ParameterizedTest
    @CsvSource({"10, 0", "20, 0", "60, 0", "10, 0.5", "20, 0.25", "60, 0.0833"})
    void aCooldownKeepsItsLengthAtAnyTickRateAndThinkInterval(int rate, double interval) {
        Actor actor = new Actor("tick_rate: " + rate)
                .spawn("think_interval: " + interval, "tree: {cooldown: {duration: 1, child: {emit: hit}}}");

        assertThat(actor.signalTicks(2 * rate + 1)).containsExactly(0, rate, 2 * rate);
    }

    @Test
    void aCooldownReadsItsDurationFromTheBlackboardWhenItStarts() {
        Actor actor = Actor.running("{cooldown: {duration: rate, child: {emit: hit}}}", "blackboard: {rate: 2}");

        assertThat(actor.tick(5).set("rate: 0.5").signalTicks(21)).containsExactly(0, 20, 25);
    }

    @Test
    void aRunningActionIsAbortedOnceOnTheTickThatItsGuardFails() {
        Actor actor = Actor.running(
                "{selector: [dynamic_sequence: [condition: fetch, probe: move R], probe: sit R]}",
                "blackboard: {fetch: true}");

        assertThat(actor.trace(4)).isEqualTo("MOVE R, move R, move R, move R");
        assertThat(actor.set("fetch: false").trace(2)).isEqualTo("!move SIT R, sit R");
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "manual"})
    void thereIsOneHitForEachPlaybackOnEitherClock(String clock) {
        Actor actor = new Actor("clock: " + clock)
                .spawn("clips: {Swing: {frames: 10, fps: 10}}", "tree: {sequence: [play_animation: Swing, emit: hit]}");

        assertThat(actor.signalTicks(30)).containsExactly(9, 19, 29);
    }

    @Test
    void retryingAChildThatAlwaysFailsTakesOneAttemptATick() {
        Actor actor = Actor.running("{repeat_until_success: [probe: a F]}");
        actor.arena().spawn("tree: {emit: alive}");

        assertThat(actor.trace(3)).isEqualTo("A R, A R, A R");
        assertThat(actor.signalTicks(0)).containsExactly(0, 1, 2);
    }

    @Test
    void aCycleOfSubtreesIsRefusedByNameAndRunningAgentsGoOn() {
        Actor actor = new Actor()
                .define("b", "tree: {emit: hit}")
                .define("a", "tree: {subtree: b}")
                .spawn("tree: {subtree: a}");

        assertThatThrownBy(() -> actor.define("b", "tree: {subtree: a}")).hasMessageContaining("a -> b -> a");
        assertThatThrownBy(() -> actor.define("b", "tree: {subtree: b}")).hasMessageContaining("b -> b");
        assertThat(actor.signalTicks(2)).containsExactly(0, 1);
    }

    @Test
    void tenThousandAgentsShareATreeButNotItsCooldownOnOneThreadOrEight() {
        List<Event> alone = hitsOfACrowd(Workers.SOLO);
        ExecutorService threads = Executors.newFixedThreadPool(7);
        try {
            assertThat(hitsOfACrowd(new Workers(threads, 8))).isEqualTo(alone);
        } finally {
            threads.shutdown();
        }

        Map<Long, List<Long>> ticksByAgent = alone.stream()
                .collect(Collectors.groupingBy(Event::agent, Collectors.mapping(Event::tick, Collectors.toList())));
        assertThat(ticksByAgent).hasSize(10_000);
        assertThat(ticksByAgent.values())
                .allMatch(ticks -> ticks.size() == 2 && ticks.get(0) <= 4 && ticks.get(1) - ticks.get(0) >= 10);
    }

    private static List<Event> hitsOfACrowd(Workers workers) {
        Arena arena = new Arena("seed: 8");
        arena.define(
                "twin",
                "tree: {sequence: [random_wait: {min_duration: 0, max_duration: 0.3}, cooldown: {duration: 1, child: {emit: hit}}]}");
        arena.spawn("twin", 0, 0, "count: 10000, spread: 300");
        arena.newEvents();
        for (int tick = 0; tick < 20; tick++) {
            arena.world().tick(workers);
        }
        return arena.newEvents();
    }
}
