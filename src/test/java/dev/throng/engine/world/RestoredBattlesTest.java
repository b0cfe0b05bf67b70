package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.event.EventType;
import dev.throng.engine.state.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A restored world has other seats, nobody asleep and no caches. Rare differences that come of that need a big battle. */
class RestoredBattlesTest {
    private static final int TICKS_BETWEEN_RESTORES = 5;

    @Test
    void aBigBattleGoesOnTheSameFromEveryFifthTick() {
        assertRestoresMatchInAFight(Battles.flat(6000), 150);
    }

    @Test
    void aBattleOnAMeshGoesOnTheSameFromEveryFifthTick() {
        assertRestoresMatchInAFight(Battles.onBridge(160), 450);
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 10, 11})
    void aChaserWhoseTargetHasJustGoneGoesOnTheSame(int ticks) {
        Arena live = new Arena("walls: [[{x: 4, y: 2}, {x: 20, y: 2}, {x: 20, y: 3}, {x: 4, y: 3}]]");
        live.define("player", "{}");
        live.define("chaser", """
                modules: {perception: {view_distance: 100, use_fov: false, use_raycast: false}}
                tree: {dynamic_selector: [sequence: [condition: ai_can_see, move_to: ai_target], move_to: ai_last_seen_pos]}""");
        long player = live.spawn("player", 30, 0, "team: blue");
        live.spawn("chaser", 0, 0, "team: red");
        live.tick(ticks).must("op: update, position: {x: 10, y: 9}, agent: " + player);
        live.tick(1).must("op: despawn, agent: " + player);

        assertRestoresMatch(live, 20);
    }

    private static void assertRestoresMatchInAFight(Arena live, int ticks) {
        assertRestoresMatch(live, ticks);
        assertThat(live.newEvents()).anyMatch(event -> event.type() == EventType.DIED);
    }

    private static void assertRestoresMatch(Arena live, int ticks) {
        for (int tick = 0; tick < ticks; tick += TICKS_BETWEEN_RESTORES) {
            World restored = Arena.restore(Arena.save(live.world()));
            live.tick(TICKS_BETWEEN_RESTORES);
            for (int i = 0; i < TICKS_BETWEEN_RESTORES; i++) {
                restored.tick(Workers.SOLO);
            }
            assertThat(restored.snapshot().checksum())
                    .as("restored after tick %d", tick)
                    .isEqualTo(live.checksum());
        }
    }
}
