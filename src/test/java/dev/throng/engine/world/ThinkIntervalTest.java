package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThinkIntervalTest {
    private static final String EVERY_FIFTH_TICK = "think_interval: 0.5";

    @Test
    void agentsTakeEvenTurns() {
        Actor actor = Actor.running("{emit: thought}", EVERY_FIFTH_TICK);
        actor.arena().spawn("actor", 0, 0, "count: 9");

        assertThat(actor.signalTicks(6)).containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wait: 1                                                     | 10
            wait: 1.1                                                   | 15
            wait_ticks: 10                                              | 10
            delay: {seconds: 0.9, child: succeed}                       | 10
            invert: [time_limit: {time_limit: 1, child: wander}]        | 10
            play_animation: {action: A, end: 25}                        | 10
            """)
    void aDurationKeepsItsLengthAndEndsOnTheNextTurn(String node, int tick) {
        assertThat(Actor.running("{sequence: [" + node + ", emit: done, wait: 9]}", EVERY_FIFTH_TICK)
                        .signalTicks(20))
                .containsExactly(tick);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move_to: {target: {x: 9, y: 0}}",
                "seek: {target: {x: 9, y: 0}}",
                "flee: {target: {x: 1, y: 0}}",
                "patrol: [{x: 2, y: 0}, {x: 0, y: 2}]",
                "wander: {}"
            })
    void movementGoesOnBetweenTurnsAsIfItThoughtOnEveryTick(String mover) {
        String tree = "{" + mover + "}";

        assertThat(Actor.running(tree, EVERY_FIFTH_TICK).each(60, Actor::position))
                .isEqualTo(Actor.running(tree).each(60, Actor::position));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void damageBetweenTurnsIsSeenByExactlyOneTurn(int ticksBefore) {
        Actor actor = Actor.running("{sequence: [condition: ai_took_damage, emit: ouch]}", EVERY_FIFTH_TICK)
                .tick(ticksBefore);

        assertThat(actor.damage(Actor.ID, 1).signalTicks(20)).containsExactly(5);
    }

    @Test
    void modulesStillRunOnEveryTick() {
        Actor actor = Actor.running("succeed", EVERY_FIFTH_TICK, "modules: {enemy_animation: {idle: Idle, hit: Hit}}")
                .tick(1);

        assertThat(actor.damage(Actor.ID, 1).each(4, it -> it.view().action()))
                .containsExactly("Hit", "Hit", "Hit", "Idle");
    }
}
