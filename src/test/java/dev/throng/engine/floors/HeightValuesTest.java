package dev.throng.engine.floors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeightValuesTest {
    private static final String HOLDER = "blackboard: {flat: {x: 1, y: 2}, high: {x: 1, y: 2, z: 3}}\ntree: {wait: 99}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            position(self)                    | {x:10,y:8,z:2}
            high + flat                       | {x:2,y:4,z:3}
            flat - high                       | {x:0,y:0,z:-3}
            flat * 2 + vec(0, 1)              | {x:2,y:5}
            vec(flat.x, 0, high.z) * 2        | {x:2,y:0,z:6}
            flat.z                            | 0
            length(vec(2, 3, 6))              | 7
            dot(high, vec(0, 0, 2))           | 6
            normalize(vec(0, 0, 5))           | {x:0,y:0,z:1}
            rotate(high, 0)                   | {x:1,y:2,z:3}
            distance(self, vec(10, 4, 5))     | 5
            distance(self, vec(10, 4))        | 4
            direction(self, vec(10, 4))       | {x:0,y:-1,z:0}
            direction(vec(0, 0), vec(0, 4))   | {x:0,y:1}
            velocity(self)                    | {x:0,y:0,z:0}
            flat == vec(1, 2, 0)              | true
            flat == high                      | false
            """)
    void onAMesh(String expression, String value) {
        Bridge bridge = new Bridge();
        long agent = bridge.spawn(HOLDER, 10, 8, 2);
        bridge.arena.saveAndRestore();

        assertThat(bridge.evaluate(agent, expression)).isEqualTo(value);
    }

    @Test
    void aFlatWorldIgnoresHeights() {
        Arena given = new Arena();
        Arena plain = new Arena();
        given.define("a", HOLDER);
        plain.define("a", HOLDER.replace(", z: 3", ""));

        given.must("op: spawn, archetype: a, position: {x: 1, y: 1, z: 7}, blackboard: {flat: {x: 5, y: 5, z: 5}}");
        plain.must("op: spawn, archetype: a, position: {x: 1, y: 1}, blackboard: {flat: {x: 5, y: 5}}");

        assertThat(given.tick(1).agent(1)).isEqualTo(plain.tick(1).agent(1));
        assertThat(given.agent(1).position().z()).isNull();
        assertThat(given.send("op: shoot, position: {x: 0, y: 0}, velocity: {x: 0, y: 0, z: 9}"))
                .isInstanceOf(Outcome.Refused.class);
    }

    @Test
    void aPlaceWithNoHeightIsAtThatOfTheAgentOrElseAtZero() {
        Bridge bridge = new Bridge();
        long above = bridge.spawn("tree: {spawn: {archetype: player, position: {x: 6, y: 8}}}", 10, 8, 2);

        bridge.arena.must("op: update, agent: %d, position: {x: 12, y: 8}".formatted(above));
        long newcomer = bridge.arena.spawn("kind1", 12, 8, "");
        bridge.arena.tick(1);

        assertThat(bridge.at(above)).isEqualTo(new Vec(12, 8, 2.0));
        assertThat(bridge.at(newcomer)).isEqualTo(new Vec(12, 8, 0.0));
        assertThat(List.of(bridge.at(3), bridge.at(4))).containsExactly(new Vec(6, 8, 2.0), new Vec(6, 8, 0.0));
    }

    @Test
    void heightsCountInTheChecksum() {
        assertThat(Stream.of(0, 1, 0)
                        .map(z -> {
                            Bridge bridge = new Bridge();
                            bridge.place("player", 1, 1, z);
                            return bridge.arena.checksum();
                        })
                        .distinct())
                .hasSize(2);
    }
}
