package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which trees run on after death. */
class DeathTest {
    @Test
    void aDeadSpawnerSpawnsNobodyUntilItIsRevived() {
        Actor spawner = Actor.running("{spawn: puppet}").tick(2);

        assertThat(spawner.kill(Actor.ID).tick(9).arena().world().agentCount()).isEqualTo(3);
        assertThat(spawner.view().task()).isNull();
        assertThat(spawner.update(Actor.ID, "hp: 1").tick(1).arena().world().agentCount())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            succeed                                                      | false
            condition: ai_hp < 50                                        | false
            condition: alive(ai_target)                                  | false
            condition: hp(ai_target) <= 0                                | false
            condition: ai_state == 'chase'                               | false
            deal_damage: {target: self, radius: 1}                       | false
            condition: ai_is_dead                                        | true
            condition: ai_dist < 3 and not ai_is_dead                    | true
            subtree: corpse                                              | true
            new_scope: {mapping: {gone: ai_is_dead}, child: {condition: gone}} | true
            deal_damage: {target: self, radius: 1, when_dead: true}      | true
            condition: ai_hp <= 0                                        | true
            condition: 1 > hp(self)                                      | true
            condition: not alive(self)                                   | true
            condition: ai_state == 'dead'                                | true
            """)
    void aTreeGoesOnOnlyIfItHandlesDeath(String node, boolean goesOn) {
        Actor actor = new Actor()
                .define("corpse", "tree: {condition: ai_is_dead}")
                .spawn(
                        "publish: [ai_is_dead]",
                        "modules: {perception: {where: not ai_is_dead}, state_machine: {}}",
                        "tree: {sequence: [always_succeed: [" + node + "], emit: beat]}");

        assertThat(actor.kill(Actor.ID).signalTicks(3)).hasSize(goesOn ? 3 : 0);
    }
}
