package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.Samples;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What ships plays fair. */
class SampleBehaviourTest {
    private static final String SEALED = """
            bounds: {min: {x: -20, y: -20}, max: {x: 20, y: 20}}
            walls: [[{x: 0, y: -21}, {x: 0.2, y: -21}, {x: 0.2, y: 21}, {x: 0, y: 21}]]""";

    /** Takes how far it reaches to either side. */
    private static final String GLASS = """
            bounds: {min: {x: -20, y: -20}, max: {x: 20, y: 20}}
            obstacles:
              - name: pane
                points: [{x: 0, y: -%1$d}, {x: 0.2, y: -%1$d}, {x: 0.2, y: %1$d}, {x: 0, y: %1$d}]
                blocks: [movement, projectiles]""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "config/archetypes/archer",
                "config/archetypes/grunt",
                "config/archetypes/guard",
                "config/archetypes/skeleton",
                "config/archetypes/warlord",
                "config/archetypes/wolf",
                "examples/skirmish/bowman",
                "examples/skirmish/pikeman",
                "examples/skirmish/raider"
            })
    void noBlowLandsThroughAWall(String file) {
        assertThat(hpAfterFacing(file, "")).isLessThan(100);
        assertThat(hpAfterFacing(file, SEALED)).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grunt", "guard", "skeleton", "wolf"})
    void anEnemyWalksRoundGlassToStrike(String name) {
        assertThat(hpAfterFacing("config/archetypes/" + name, GLASS.formatted(2)))
                .isLessThan(100);
        assertThat(hpAfterFacing("config/archetypes/" + name, GLASS.formatted(21)))
                .isEqualTo(100);
    }

    @Test
    void aWalkToAPlaceBehindGlassEndsAtTheGlassIfThereIsNoWayRound() {
        Actor actor = new Actor(GLASS.formatted(21))
                .spawn("tree: {sequence: [move_to: {target: {x: 1, y: 0}, arrive_dist: 3}, emit: there, wait: 99]}");

        assertThat(actor.move(Actor.ID, -8, 0).signalTicks(50)).hasSize(1);
    }

    private static double hpAfterFacing(String file, String level) {
        Arena arena = arenaWith(level, "corpse", "roam", "wolf", "player");
        arena.define("enemy", Samples.read(Path.of(file + ".yaml")));
        arena.spawn("enemy", -0.6, 0, "");
        long player = arena.spawn("player", 0.8, 0, "");
        return arena.tick(150).agent(player).hp();
    }

    @Test
    void aDeadBarracksSpawnsNobody() {
        Arena arena =
                arenaWith("", "corpse", "roam", "grunt", "archer", "wolf", "healer", "guard", "warlord", "barracks");
        long barracks = arena.spawn("barracks", 0, 0, "");
        int agents = arena.tick(5).world().agentCount();
        assertThat(agents).isGreaterThan(1);

        arena.must("op: update, hp: 0, agent: " + barracks);

        assertThat(arena.tick(100).world().agentCount()).isEqualTo(agents);
    }

    @Test
    void theGuardLooksWhereItLostTheIntruder() {
        Arena arena = arenaWith(
                "walls: [[{x: -3, y: -5}, {x: 9, y: -5}, {x: 9, y: -4}, {x: -3, y: -4}]]", "corpse", "guard", "player");
        long guard = arena.spawn("guard", 0, 0, "");
        long player = arena.spawn("player", 7, 2, "");

        arena.tick(4).must("op: update, position: {x: 0, y: -7}, agent: " + player);

        assertThat(arena.tick(25).agent(guard).position().distanceTo(new Vec(7, 2)))
                .isLessThan(1);
    }

    @Test
    void aTauntFromOutOfSightLeadsToTheTaunter() {
        Arena arena = arenaWith("", "player");
        arena.define(
                "brute",
                "{blackboard: {foe: {type: agent}}, modules: {perception: {target: foe}, state_machine: {}, movement: {}}}");
        long brute = arena.spawn("brute", 0, 0, "");
        arena.spawn("player", 10, 0, "");
        long taunter = arena.spawn("player", -30, 0, "");
        double x = arena.tick(12).agent(brute).position().x();
        assertThat(x).isPositive();

        arena.must("op: update, agent: " + brute + ", blackboard: {foe: " + taunter + "}");

        assertThat(arena.tick(20).agent(brute).position().x()).isLessThan(x - 2);
    }

    private static Arena arenaWith(String level, String... samples) {
        Arena arena = new Arena(level);
        for (String name : samples) {
            arena.define(name, Samples.read(Path.of("config/archetypes/" + name + ".yaml")));
        }
        return arena;
    }

    @Test
    void aThugBetweenTwoPlayersStrikesAsOftenWhenOneOfThemSways() {
        assertThat(blowsBetweenTwoPlayers(0.15))
                .isEqualTo(blowsBetweenTwoPlayers(0))
                .isGreaterThanOrEqualTo(5);
    }

    private static long blowsBetweenTwoPlayers(double sway) {
        Arena arena = arenaWith("tick_rate: 30", "corpse", "dungeon-thug", "player");
        arena.spawn("dungeon-thug", 0, 0, "");
        arena.spawn("player", 1.4, 0, "");
        long swaying = arena.spawn("player", -1.4, 0, "");
        for (int step = 0; step < 30; step++) {
            double x = -1.4 + (step % 2 == 0 ? -sway : sway);
            arena.must("op: update, agent: " + swaying + ", position: {x: " + x + ", y: 0}");
            arena.tick(10);
        }
        return arena.newEvents().stream()
                .filter(event -> event.type() == EventType.DAMAGED)
                .count();
    }
}
