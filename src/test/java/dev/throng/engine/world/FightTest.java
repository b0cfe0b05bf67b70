package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FightTest {
    private static final String GRUNT = """
            clips: {Idle: {frames: 48}, Walk: {frames: 24}, Attack: {frames: 20, fps: 30}, Hit: {frames: 8}, Death: {frames: 30}}
            blackboard: {attack_rate: 1.5}
            modules:
              perception: {use_fov: false, memory_duration: 10}
              enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
            tree:
              dynamic_selector:
                - sequence: [{condition: ai_is_dead}, {wait: 2}, despawn]
                - sequence:
                    - condition: ai_can_see and ai_dist <= 2
                    - cooldown:
                        duration: attack_rate
                        child: {sequence: [{play_animation: Attack}, {deal_damage: {amount: 40, range: 2.5}}]}
                - dynamic_sequence:
                    - condition: ai_target != null
                    - move_to: {target: ai_target, arrive_dist: 1.5}
            """;

    @Test
    void anEnemyWalksRoundAWallAndKillsAPlayer() {
        Arena arena = new Arena("walls: [[{x: 2, y: -3}, {x: 3, y: -3}, {x: 3, y: 0.2}, {x: 2, y: 0.2}]]");
        arena.define("grunt", GRUNT);
        arena.define("player", "team: players");
        long grunt = arena.spawn("grunt", 0, 0.5, "");
        long player = arena.spawn("player", 8, 0.5, "");

        Set<String> actions = new LinkedHashSet<>();
        for (int tick = 0; tick < 100; tick++) {
            actions.add(arena.tick(1).agent(grunt).action());
            arena.saveAndRestore();
        }

        assertThat(actions).contains("Walk", "Attack", "Idle");
        assertThat(arena.agent(player).dead()).isTrue();
        assertThat(arena.newEvents())
                .extracting(event -> event.type().word())
                .containsExactly("spawned", "spawned", "damaged", "damaged", "damaged", "died");

        arena.must("op: damage, agent: 1, amount: 500");
        assertThat(arena.tick(1).agent(grunt).action()).isEqualTo("Death");
        assertThat(arena.tick(20).agent(grunt)).isNull();
    }
}
