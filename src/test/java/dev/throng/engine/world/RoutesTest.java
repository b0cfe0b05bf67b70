package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Command;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.navigation.SetObstacleCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.tick.Supervisor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How agents find their way through doors, regions and links. Each starts at the origin and heads for (20, 0). */
class RoutesTest {
    private static final Vec GOAL = new Vec(20, 0);
    private static final String BOUNDS = "bounds: {min: {x: -5, y: -20}, max: {x: 25, y: 20}}";
    private static final String FLOOR =
            "navmesh: {vertices: [[-5, -20, 0], [25, -20, 0], [25, 20, 0], [-5, 20, 0]], polygons: [[0, 1, 2, 3]]}";
    private static final String WALKER = "tree: {move_to: {target: {x: 20, y: 0}, speed: 5, arrive_dist: 0.1}}";
    private static final String CHASM =
            "obstacles: [{name: pit, blocks: [movement], points: " + box(8, -30, 12, 30) + "}]";
    private static final String LEDGE =
            "links: [{name: ledge, from: {x: 8, y: 5}, to: {x: 12, y: 5}, duration: 1, action: Jump}]";

    private static String box(double left, double bottom, double right, double top) {
        return "[{x: %s, y: %s}, {x: %s, y: %s}, {x: %s, y: %s}, {x: %s, y: %s}]"
                .formatted(left, bottom, right, bottom, right, top, left, top);
    }

    /** A wall with a door straight ahead, and a gap at its far end. */
    private static Arena gated(boolean shut, double wallEnd) {
        Arena arena = new Arena(
                BOUNDS,
                "walls: [" + box(10, -30, 11, -2) + ", " + box(10, 2, 11, wallEnd) + "]",
                "obstacles: [{name: door, enabled: " + shut + ", points: " + box(10, -2, 11, 2) + "}]");
        arena.spawn(WALKER);
        return arena;
    }

    private static List<Vec> walk(Arena arena, int ticks) {
        List<Vec> places = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            places.add(arena.tick(1).agent(1).position());
        }
        return places;
    }

    private static void assertArrived(Arena arena) {
        assertThat(arena.agent(1).position().distanceTo(GOAL)).isLessThan(0.2);
    }

    private static Arena inMidAir(String archetype) {
        Arena arena = new Arena(BOUNDS, CHASM, LEDGE);
        arena.spawn(archetype);
        for (int tick = 0; tick < 100 && arena.agent(1).position().x() < 9.5; tick++) {
            arena.tick(1);
        }
        assertThat(arena.agent(1).position().x()).isBetween(9.5, 10.5);
        return arena;
    }

    @Test
    void goesRoundADoorThatShutsAhead() {
        Arena arena = gated(false, 15).tick(5);
        arena.must("op: set_obstacle, obstacle: door, enabled: true");
        assertThat(walk(arena, 110)).anyMatch(place -> place.y() > 15);
        assertArrived(arena);
    }

    @Test
    void takesADoorThatOpens() {
        Arena arena = gated(true, 15).tick(3);
        arena.must("op: set_obstacle, obstacle: door, enabled: false");
        assertThat(walk(arena, 70)).allMatch(place -> place.y() < 7);
        assertArrived(arena);
    }

    @Test
    void waitsWhileSealedOffAndSetsOutWhenTheDoorOpens() {
        Arena arena = gated(true, 30).tick(20);
        assertThat(arena.agent(1).position()).isEqualTo(Vec.ZERO);
        arena.must("op: set_obstacle, obstacle: door, enabled: false");
        assertArrived(arena.tick(55));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 61, 62, 63})
    void oneThatGotAsNearAsItCouldSetsOutAsSoonAsTheDoorOpens(int ticks) {
        Arena arena = new Arena(BOUNDS, "obstacles: [{name: door, points: " + box(10, -30, 11, 30) + "}]");
        arena.spawn(WALKER.replace("speed: 5", "speed: 5, partial: true"));
        Vec atTheDoor = arena.tick(ticks).agent(1).position();

        arena.must("op: set_obstacle, obstacle: door, enabled: false");

        assertThat(arena.tick(1).agent(1).position().x()).isGreaterThan(atTheDoor.x());
    }

    @Test
    void skirtsACostlyRegionUnlessWadingIsCheaper() {
        for (double cost : new double[] {10, 1.1}) {
            Arena arena = new Arena("regions: [{name: bog, cost: " + cost + ", points: " + box(5, -6, 15, 6) + "}]");
            arena.spawn(WALKER);
            assertThat(walk(arena, 70).stream().anyMatch(p -> p.x() > 5.5 && p.x() < 14.5 && Math.abs(p.y()) < 5.5))
                    .isEqualTo(cost < 2);
            assertArrived(arena);
        }
    }

    @Test
    void slowsInARegion() {
        Arena arena = new Arena("regions: [{name: water, speed_scale: 0.4, points: " + box(5, -6, 15, 6) + "}]");
        arena.spawn(WALKER);
        assertThat(arena.tick(35).agent(1).velocity().x()).isCloseTo(2, within(0.01));
    }

    @Test
    void crossesALinkInItsDurationAndPlaysItsAction() {
        Arena arena = new Arena(BOUNDS, CHASM, LEDGE);
        arena.spawn(WALKER);
        long jumping = IntStream.range(0, 70)
                .filter(tick -> "Jump".equals(arena.tick(1).agent(1).action()))
                .count();
        // It lands in the tenth tick.
        assertThat(jumping).isEqualTo(9);
        assertArrived(arena);
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void takesATeleportBehindItThoughTheStraightWayIsOpen(String ground) {
        Arena arena = new Arena(ground, "links: [{name: portal, from: {x: -2, y: 0}, to: {x: 22, y: 0}}]");
        arena.spawn(WALKER);
        assertThat(walk(arena, 15)).noneMatch(place -> place.x() > 1 && place.x() < 19);
        assertArrived(arena);
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void walksRoundASlowLadderUnlessItsCostSaysOtherwise(String ground) {
        String ladder = "links: [{name: ladder, from: {x: 7, y: 0}, to: {x: 13, y: 0}, duration: 20%s}]";
        String wall = "obstacles: [{name: wall, points: " + box(8, -6, 12, 6) + "}]";
        Arena byDuration = new Arena(ground, wall, ladder.formatted(""));
        Arena byCost = new Arena(ground, wall, ladder.formatted(", cost: 6"));
        byDuration.spawn(WALKER);
        byCost.spawn(WALKER);

        assertArrived(byDuration.tick(60));
        assertThat(walk(byCost, 240)).allMatch(place -> Math.abs(place.y()) < 0.1);
        assertArrived(byCost);
    }

    @ParameterizedTest
    @ValueSource(strings = {BOUNDS, FLOOR})
    void aNewCostTurnsAWalkerBackAndIsSaved(String ground) {
        Arena arena = new Arena(ground, "links: [{name: portal, from: {x: -2, y: 0}, to: {x: 22, y: 0}, cost: 50}]");
        arena.spawn(WALKER);
        assertThat(arena.tick(3).agent(1).position().x()).isPositive();

        arena.must("op: set_link, link: portal, cost: 1.5");
        arena.saveAndRestore();

        assertThat(arena.world().level().source().links())
                .singleElement()
                .matches(link -> link.enabled() && link.pathCost() == 1.5);
        assertThat(walk(arena, 36)).noneMatch(place -> place.x() > 8 && place.x() < 19);
        assertArrived(arena);
    }

    @Test
    void aCostCountsInTheChecksumAndCannotBeNegative() {
        String links = "links: [{name: a, from: {x: 0, y: 0}, to: {x: 1, y: 0}, cost: %d}]";

        assertThat(new Arena(links.formatted(1)).checksum()).isNotEqualTo(new Arena(links.formatted(2)).checksum());
        assertThatThrownBy(() -> new Arena(links.formatted(-1))).hasMessageContaining("links[0].cost");
    }

    @Test
    void aCrowdGetsOverOneLink() {
        Arena arena = new Arena(BOUNDS, CHASM, LEDGE);
        arena.define("walker", WALKER);
        List<Long> ids = arena.must("op: spawn, archetype: walker, position: {x: 0, y: 0}, count: 40, spread: 5");
        arena.tick(300);
        assertThat(ids).allMatch(id -> arena.agent(id).position().x() > 12.5);
    }

    @Test
    void playsTheClipThatTheArchetypeDeclares() {
        Arena arena = inMidAir("clips: {Jump: {frames: 12, fps: 10}}\n" + WALKER);
        assertThat(arena.agent(1).animations()).singleElement().matches(view -> view.fps() == 10);
    }

    @Test
    void takesNoLinkBackwardsOrWhileItIsOff() {
        Arena arena = new Arena(BOUNDS, CHASM, LEDGE);
        arena.define("back", "tree: {move_to: {target: {x: 0, y: 0}, speed: 5}}");
        arena.spawn(WALKER);
        long back = arena.spawn("back", 20, 10, "");
        arena.tick(3).must("op: set_link, link: ledge, enabled: false");
        assertThat(walk(arena, 40)).allMatch(place -> place.x() < 8);
        arena.must("op: set_link, link: ledge, enabled: true");
        assertArrived(arena.tick(70));
        assertThat(arena.agent(back).position()).isEqualTo(new Vec(20, 10));
    }

    @Test
    void landsThoughItDiesAndTheLinkIsSwitchedOff() {
        Arena arena = inMidAir(WALKER);
        arena.must("op: set_link, link: ledge, enabled: false");
        arena.must("op: damage, agent: 1, amount: 1000000");
        assertThat(arena.tick(6).agent(1).position().x()).isCloseTo(12.5, within(1e-3));
    }

    @Test
    void neitherAReloadNorADoorThatShutsCloseByEndsAJump() {
        Arena arena = inMidAir(WALKER);
        Vec inTheAir = arena.agent(1).position();

        arena.define("kind0", "radius: 0.8\n" + WALKER);
        arena.must("op: set_obstacle, obstacle: door, points: " + box(9, 5.5, 11, 6));

        assertThat(arena.agent(1).position()).isEqualTo(inTheAir);
        assertThat(arena.tick(6).agent(1).position().x()).isGreaterThan(12.79);
        assertArrived(arena.tick(30));
    }

    @Test
    void aReloadThatTakesItsMoversAwayPutsAJumperDown() {
        Arena arena = inMidAir(WALKER);

        arena.define("kind0", "tree: {wait: 9}");

        assertThat(Math.abs(arena.tick(1).agent(1).position().x() - 10)).isGreaterThan(2.49);
        assertThat(arena.agent(1).action()).isNull();
    }

    @Test
    void aWorldRestoredInMidAirGoesOnAsTheLiveOneDoes() {
        Arena live = inMidAir(WALKER);
        Arena restored = inMidAir(WALKER);
        restored.saveAndRestore();
        assertThat(restored.tick(40).checksum()).isEqualTo(live.tick(40).checksum());
        assertArrived(restored);
    }

    @Test
    void refusesAThousandWallsAcrossAThousand() {
        String walls = IntStream.range(0, 1000)
                .mapToObj(i -> box(4 * i, -2, 4 * i + 1, 4000) + ", " + box(-2, 4 * i, 4000, 4 * i + 1))
                .collect(Collectors.joining(", ", "walls: [", "]"));
        assertThatThrownBy(() -> new Arena(walls)).hasMessageContainingAll("cross", "wall-vertices");
    }

    @Test
    void refusesAnObstacleThatWouldCrossTooMuch() {
        Arena arena = new Arena(IntStream.range(0, 70)
                .mapToObj(i -> box(4 * i, -2, 4 * i + 1, 280) + ", " + box(-2, 4 * i, 280, 4 * i + 1))
                .collect(Collectors.joining(", ", "walls: [", "]")));
        List<Vec> small = List.of(new Vec(0.5, 2), new Vec(2, 2), new Vec(2, 3));
        List<Vec> large = List.of(new Vec(-1, -1.5), new Vec(279, 2.5), new Vec(278, 279));
        assertThat(arena.world().limitPassedBy(new SetObstacleCommand("a", null, small, null, null)))
                .isEmpty();
        assertThat(arena.world().limitPassedBy(new SetObstacleCommand("a", null, large, null, null)))
                .get()
                .asString()
                .contains("wall-vertices");
    }

    @Test
    void aBuildThatIsStoppedLeavesTheLevelAsItWas() {
        Arena arena = gated(true, 15).tick(3);
        String before = arena.checksum();
        Supervisor impatient = new Supervisor() {
            private int checks;

            @Override
            public void checkTime() {
                if (++checks > 1) {
                    throw new IllegalStateException("too long");
                }
            }
        };
        Command replacement = new ReplaceLevelCommand(
                LevelSpec.ofWalls(null, List.of(List.of(GOAL, new Vec(21, 0), new Vec(21, 1)))));
        assertThatThrownBy(() -> arena.world().apply(replacement, ArchetypeLibrary.EMPTY, impatient))
                .hasMessage("too long");
        assertThat(arena.checksum()).isEqualTo(before);
        assertArrived(arena.tick(110));
    }
}
