package dev.throng.engine.moving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A status effect's {@code speed_scale} holds for every way in which an agent moves itself. That agent has the id 1. */
class SpeedScaleTest {
    private static final String RATE = "tick_rate: 30";
    private static final String FAR = "{x: 200, y: 0}";
    private static final String WALKER = "tree: {move_to: {target: " + FAR + "}}";
    private static final String SEES = "perception: {view_distance: 300, use_fov: false}";
    private static final String CORRIDOR = "bounds: {min: {x: -5, y: -0.6}, max: {x: 300, y: 0.6}}";

    /** Each gives a world in which the agent is under way. */
    static Stream<Named<Supplier<Arena>>> waysOfMoving() {
        return Stream.of(
                Named.of("move_to, which glides in its sleep", () -> alone(WALKER)),
                Named.of("move_to between thoughts", () -> alone("think_interval: 0.5\n" + WALKER)),
                Named.of("seek", () -> alone("tree: {seek: {target: " + FAR + "}}")),
                Named.of("patrol", () -> alone("tree: {patrol: [" + FAR + "]}")),
                Named.of("flee", () -> alone("tree: {flee: {target: {x: -1, y: 0}, safe_radius: 99}}")),
                Named.of("wander", () -> alone("tree: wander")),
                Named.of("movement", () -> facingAFoe("modules: {" + SEES + ", movement: {}}")),
                Named.of(
                        "movement in retreat",
                        () -> facingAFoe("modules: {" + SEES + ", movement: {}, state_machine: {low_health: 1}}")),
                Named.of("crossing a link", () -> atALink(20).tick(30)),
                Named.of("making way", SpeedScaleTest::drivenAlongACorridor),
                Named.of("walking in a press", SpeedScaleTest::inAPress));
    }

    @ParameterizedTest
    @MethodSource("waysOfMoving")
    void zeroStopsItAtOnceUntilTheEffectEnds(Supplier<Arena> way) {
        Arena arena = way.get();
        assertThat(topSpeed(arena, 2)).isGreaterThan(0.1);

        scale(arena, 0);
        assertThat(topSpeed(arena, 45)).isZero();
        assertThat(arena.agent(1).velocity()).isEqualTo(Vec.ZERO);

        arena.must("op: remove_effect, agent: 1, effect: slow");
        assertThat(topSpeed(arena, 30)).isGreaterThan(0.1);
    }

    @ParameterizedTest
    @MethodSource("waysOfMoving")
    void aFractionSlowsItByAsMuch(Supplier<Arena> way) {
        Arena slowed = way.get();
        scale(slowed, 0.25);

        assertThat(topSpeed(slowed.tick(25), 15) / topSpeed(way.get().tick(25), 15))
                .isBetween(0.15, 0.27);
    }

    @Test
    void aRootedAgentDoesNotGiveUpAndStillTurns() {
        Arena arena = facingAFoe("""
                modules: {%s, rotation: {}}
                tree: {selector: [move_to: {target: ai_target, give_up_after: 0.5}, despawn]}""".formatted(SEES));
        scale(arena, 0);
        arena.must("op: update, agent: 2, position: {x: %s, y: 50}"
                .formatted(arena.agent(1).position().x()));

        assertThat(arena.tick(400).agent(1).task()).isEqualTo("move_to");
        assertThat(arena.agent(1).facing()).isCloseTo(Math.PI / 2, within(0.01));
    }

    @Test
    void alliesWalkRoundARootedAgent() {
        Arena arena = new Arena(RATE);
        arena.spawn("yields: true\ntree: {wait: 99}");
        scale(arena, 0);
        arena.define("walker", WALKER);
        List<Long> walkers = arena.must("op: spawn, archetype: walker, position: {x: -6, y: 0}, count: 20, spread: 3");

        assertThat(topSpeed(arena, 300)).isZero();
        assertThat(walkers).allMatch(id -> arena.agent(id).position().x() > 5);
    }

    @Test
    void aRootedAgentTakesNoTeleportAndASlowOneTakesItAtOnce() {
        Arena arena = atALink(0);
        scale(arena, 0);
        assertThat(topSpeed(arena, 30)).isZero();
        assertThat(arena.agent(1).action()).isNull();

        scale(arena, 0.01);
        assertThat(arena.tick(1).agent(1).position()).isEqualTo(new Vec(190, 0));
    }

    @Test
    void aSlowedCrossingTakesLongerByTheScaleAcrossASave() {
        Arena arena = atALink(1).tick(1);
        scale(arena, 0.3);
        arena.tick(50).saveAndRestore();

        assertThat(arena.tick(49).agent(1).action()).isEqualTo("Jump");
        assertThat(arena.tick(1).agent(1).position()).isEqualTo(new Vec(190, 0));
    }

    private static void scale(Arena arena, double scale) {
        arena.must("op: apply_effect, agent: 1, effect: slow, speed_scale: " + scale);
    }

    /** Over the next ticks, by the ground that it covers. */
    private static double topSpeed(Arena arena, int ticks) {
        return DoubleStream.generate(() -> {
                    Vec before = arena.agent(1).position();
                    return 30 * arena.tick(1).agent(1).position().distanceTo(before);
                })
                .limit(ticks)
                .max()
                .orElseThrow();
    }

    private static Arena alone(String archetype) {
        Arena arena = new Arena(RATE);
        arena.spawn(archetype);
        return arena.tick(60);
    }

    private static Arena facingAFoe(String archetype) {
        Arena arena = new Arena(RATE);
        arena.spawn(archetype);
        arena.define("foe", "team: foes");
        arena.spawn("foe", 100, 0, "");
        return arena.tick(60);
    }

    private static Arena atALink(int seconds) {
        Arena arena = new Arena(
                RATE,
                "links: [{name: a, from: {x: 0, y: 0}, to: {x: 190, y: 0}, action: Jump, duration: " + seconds + "}]");
        arena.spawn(WALKER);
        return arena;
    }

    private static Arena drivenAlongACorridor() {
        Arena arena = new Arena(RATE, CORRIDOR);
        arena.spawn("yields: true\ntree: {wait: 99}");
        arena.define("walker", WALKER);
        arena.spawn("walker", -2, 0, "");
        return arena.tick(60);
    }

    private static Arena inAPress() {
        Arena arena = new Arena(RATE);
        arena.define("walker", WALKER);
        arena.must("op: spawn, archetype: walker, position: {x: 0, y: 0}, count: 12");
        return arena.tick(10);
    }
}
