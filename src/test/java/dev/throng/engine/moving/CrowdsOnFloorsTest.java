package dev.throng.engine.moving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdsOnFloorsTest {
    /** A hall of 20 by 10, four units up. */
    private static final String HALL = "[0, 0, 4], [20, 0, 4], [20, 10, 4], [0, 10, 4]";

    @Test
    void aWalkerStepsRoundAnAllyAsIfNoFloorLayBelow() {
        List<Vec> alone = walkPastAStatue("{vertices: [" + HALL + "], polygons: [[0, 1, 2, 3]]}");
        List<Vec> overAPassage = walkPastAStatue("{vertices: [" + HALL
                + ", [0, 4.9, 0], [20, 4.9, 0], [20, 5.1, 0], [0, 5.1, 0]], polygons: [[0, 1, 2, 3], [4, 5, 6, 7]]}");

        assertThat(overAPassage).isEqualTo(alone);
        assertThat(alone).allMatch(place -> place.distanceTo(new Vec(10, 5, 4.0)) > 0.99);
        assertThat(alone.get(alone.size() - 1).x()).isGreaterThan(16);
    }

    private static List<Vec> walkPastAStatue(String mesh) {
        Arena arena = new Arena("tick_rate: 30", "navmesh: " + mesh);
        arena.define("statue", "tree: {wait: 100}");
        arena.define("walker", "tree: {move_to: {target: {x: 18, y: 5, z: 4}}}");
        arena.must("op: spawn, archetype: statue, position: {x: 10, y: 5, z: 4}");
        long walker = arena.must("op: spawn, archetype: walker, position: {x: 2, y: 5, z: 4}")
                .get(0);
        return Stream.generate(() -> arena.tick(1).agent(walker).position())
                .limit(180)
                .toList();
    }
}
