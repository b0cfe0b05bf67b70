package dev.throng.engine.floors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FightingOnFloorsTest {
    private static final String HUNTER = """
            modules:
              perception: {view_distance: 30, use_fov: false}
              movement: {speed: 5}
              combat: {attack_range: 2}
            """;

    @ParameterizedTest
    @CsvSource({"false, 2, 0", "false, 0, 2", "true, 2, 0", "true, 0, 2"})
    void nothingPassesThroughTheBridge(boolean hasOccluders, double own, double other) {
        for (String attack : List.of(
                "deal_damage: {target: foe, range: 3}",
                "deal_damage: {target: self, radius: 5, knockback: 1}",
                "deal_damage: {target: foe, radius: 1, range: 3}",
                "deal_damage: {fov_angle: 360, radius: 5}",
                "shoot: {target: foe, hit_radius: 1}")) {
            Bridge bridge = new Bridge(hasOccluders);
            long player = bridge.place("player", 11, 8, other);
            long agent = bridge.spawn("""
                    blackboard: {foe: {type: agent}}
                    modules: {perception: {use_fov: false}}
                    tree: {sequence: [{find_agent: {variable: foe}}, {%s}]}
                    """.formatted(attack), 10, 8, own);

            bridge.arena.tick(5);
            assertThat(bridge.evaluate(agent, "ai_can_see")).isEqualTo("false");
            assertThat(bridge.hp(player)).as(attack).isEqualTo(100);
            assertThat(bridge.at(player)).isEqualTo(new Vec(11, 8, other));

            bridge.move(player, 11, 8, own);
            bridge.arena.tick(5);
            assertThat(bridge.evaluate(agent, "ai_can_see")).isEqualTo("true");
            assertThat(bridge.hp(player)).as(attack).isLessThan(100);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void opsReachOnlyTheirOwnFloor(boolean hasOccluders) {
        Bridge bridge = new Bridge(hasOccluders);
        long beneath = bridge.place("player", 12, 8, 0);
        long above = bridge.place("player", 12, 8, 2);

        assertThat(bridge.arena.must("op: area_damage, amount: 1, radius: 5, center: {x: 11, y: 8, z: 2}"))
                .containsExactly(above);
        assertThat(bridge.arena.must("op: area_damage, amount: 2, radius: 5, center: {x: 11, y: 8}"))
                .containsExactly(beneath);
        bridge.arena.must("op: shoot, amount: 10, pierce: 5, position: {x: 6, y: 8, z: 3.5}, velocity: {x: 20, y: 0}");
        bridge.arena.tick(1).saveAndRestore();
        assertThat(bridge.arena.world().projectiles().get(0).position()).isEqualTo(new Vec(8, 8, 3.5));
        bridge.arena.tick(9);

        assertThat(List.of(bridge.hp(beneath), bridge.hp(above))).containsExactly(98.0, 89.0);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 2, 2, 1.2",
        "true, 2, 2, 1.2",
        "false, 8, -0.45, 0",
        "true, 8, -0.45, -0.3",
        "false, 8, 10.45, 2",
        "false, 8, 8, 3.2"
    })
    void aPuppetOffTheMeshIsSeenChasedAndHit(boolean hasOccluders, double x, double y, double z) {
        Bridge bridge = new Bridge(hasOccluders);
        boolean isUp = z >= 2;
        long player = bridge.place("player", x, y, z);
        long hunter = bridge.spawn(HUNTER, 18, isUp ? 8 : 2, isUp ? 2 : 0);

        bridge.arena.tick(50);

        assertThat(bridge.at(player)).isEqualTo(new Vec(x, y, z));
        assertThat(bridge.at(hunter).z()).isEqualTo(isUp ? 2 : 0);
        assertThat(bridge.hp(player)).isLessThan(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShotClimbsTheRamp(boolean hasOccluders) {
        Bridge bridge = new Bridge(hasOccluders);
        long player = bridge.place("player", 28, 2, 2);
        bridge.spawn(
                "modules: {perception: {view_distance: 30}}\ntree: {sequence: [{shoot: ai_target}, {wait: 9}]}",
                14,
                2,
                0);

        bridge.arena.tick(12);

        assertThat(bridge.hp(player)).isEqualTo(90);
    }

    @ParameterizedTest
    @CsvSource({"1.5, false", "9, true"})
    void eyeHeightDecidesWhatIsSeenOverAnOccluder(double eyeHeight, String sees) {
        Arena arena = new Arena("""
                navmesh:
                  vertices: [[0, 0, 0], [20, 0, 0], [20, 4, 0], [0, 4, 0]]
                  polygons: [[0, 1, 2, 3]]
                  occluders: {vertices: [[10, -9, 0], [10, 13, 0], [10, 2, 3]], triangles: [[0, 1, 2]]}
                """);
        arena.define("player", "team: players");
        arena.define("guard", "{eye_height: %s, modules: {perception: {}}}".formatted(eyeHeight));
        arena.spawn("player", 14, 2, "");
        long guard = arena.spawn("guard", 6, 2, "");

        assertThat(arena.tick(1)
                        .world()
                        .query()
                        .inspect(guard)
                        .variables()
                        .get("ai_can_see")
                        .toJson())
                .hasToString(sees);
    }

    @Test
    void noisesAndSearchesCountHeight() {
        Bridge bridge = new Bridge();
        String listener =
                "modules: {perception: {}}\nblackboard: {other: {type: agent}}\ntree: {parallel: [{condition: ai_heard_pos != null}, {find_agent: {variable: other, relation: any, radius: 1.5}}]}";
        long beneath = bridge.spawn(listener, 10, 8, 0);
        long above = bridge.place("kind1", 10, 8, 2);

        bridge.arena.must("op: noise, radius: 1.5, position: {x: 11, y: 8, z: 2}");
        bridge.arena.tick(1);

        assertThat(bridge.evaluate(above, "ai_heard_pos")).isEqualTo("{x:11,y:8,z:2}");
        assertThat(bridge.evaluate(beneath, "ai_heard_pos")).isEqualTo("null");
        assertThat(bridge.evaluate(above, "other")).isEqualTo("null");
    }

    @Test
    void aPushSlidesUpTheRampAndStopsAtTheEdgeOfTheBridge() {
        Bridge bridge = new Bridge();
        long low = bridge.spawn("tree: {wait: 9}", 19, 2, 0);
        long high = bridge.place("kind1", 10, 8, 2);

        bridge.arena.must("op: push, by: {x: 4, y: 0}, agent: " + low);
        bridge.arena.must("op: push, by: {x: 0, y: -5}, agent: " + high);
        bridge.arena.tick(3);

        assertThat(bridge.at(low).distanceTo(new Vec(23, 2, 1.0))).isLessThan(0.01);
        assertThat(bridge.at(high).distanceTo(new Vec(10, 6, 2.0))).isLessThan(0.01);
    }
}
