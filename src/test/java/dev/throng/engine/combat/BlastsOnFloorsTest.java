package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.mesh.Meshes;
import dev.throng.engine.view.AgentView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BlastsOnFloorsTest {
    private static final int HEALTH = 100_000;

    /** The yard, the bridge's deck, a low wall, a high one, and a triangle with no area. */
    private static final String OCCLUDERS = """
              occluders:
                vertices: [[0, 0, 0], [20, 0, 0], [20, 20, 0], [0, 20, 0], [-4, 10, 3], [16, 10, 3], [16, 12, 3], [-4, 12, 3],
                           [3, 2, 0], [3, 8, 0], [3, 8, 0.6], [3, 2, 0.6], [6, 14, 0], [12, 17, 0], [12, 17, 9], [6, 14, 9]]
                triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7], [8, 9, 10], [8, 10, 11], [12, 13, 14], [12, 14, 15], [0, 1, 1]]
            """;

    private static final String CRATES = """
            obstacles:
              - {name: low, points: [{x: 7, y: 4}, {x: 11, y: 4}, {x: 11, y: 7}, {x: 7, y: 7}], height: 0.7, blocks: [projectiles]}
              - {name: gate, points: [{x: 5, y: 9, z: 3}, {x: 7, y: 9, z: 3}, {x: 6, y: 13, z: 3}], blocks: [projectiles]}
            """;

    private record Bomber(AgentView view, boolean raycast, double eyeHeight, int power, int reach) {}

    static IntStream seeds() {
        return IntStream.range(0, 15);
    }

    /** A grid of squares with holes, and a second storey over more than half of it. */
    private static String ruin(Random random) {
        List<List<Integer>> vertices = new ArrayList<>();
        List<List<Integer>> polygons = new ArrayList<>();
        for (int z = 0; z <= 3; z += 3) {
            for (int cell = 0; cell < (z == 0 ? 100 : 60); cell++) {
                int x = cell % 10 * 2 - 4;
                int y = cell / 10 * 2;
                if (random.nextInt(10) > 0) {
                    int first = vertices.size();
                    vertices.addAll(List.of(
                            List.of(x, y, z), List.of(x + 2, y, z), List.of(x + 2, y + 2, z), List.of(x, y + 2, z)));
                    polygons.add(List.of(first, first + 1, first + 2, first + 3));
                }
            }
        }
        return "navmesh:\n  vertices: " + vertices + "\n  polygons: " + polygons + "\n";
    }

    /** Half of the heaps stand on a lattice, where rays graze corners. Puppets stand in the air and beside the mesh. */
    @ParameterizedTest
    @MethodSource("seeds")
    void summedBlastsDealWhatEachPairWould(int seed) {
        Random random = new Random(seed);
        String mesh = seed % 3 == 0 ? Meshes.BRIDGE : seed % 3 == 1 ? Meshes.BRIDGE + OCCLUDERS : ruin(random);
        int cone = seed % 5 == 4 ? 250 : 360;
        Arena arena = new Arena(mesh + (seed % 4 < 2 ? "" : CRATES));
        for (int kind = 0; kind < 4; kind++) {
            arena.define(
                    "kind-" + kind,
                    "{health: %d, eye_height: %d, blackboard: {power: 0, reach: 0}, tree: {deal_damage: {amount: power, target: self, radius: reach, use_raycast: %b%s}}}"
                            .formatted(HEALTH, 1 + kind / 2, kind % 2 == 0, cone == 360 ? "" : ", fov_angle: " + cone));
        }
        arena.define("puppet", "{health: %d, eye_height: 1}".formatted(HEALTH));
        List<Bomber> bombers = new ArrayList<>();
        for (int i = 0; i < 900; i++) {
            boolean isPuppet = i % 30 == 0;
            int kind = isPuppet ? 0 : random.nextInt(4);
            int power = isPuppet ? 0 : 1 + random.nextInt(9);
            int reach = random.nextInt(30);
            String place = seed % 2 == 0
                    ? "x: %d, y: %d".formatted(random.nextInt(-4, 16), random.nextInt(18))
                    : "x: %s, y: %s".formatted(random.nextDouble(-4, 16), random.nextDouble(18));
            long id = arena.must("op: spawn, position: {%s, z: %d}, team: t%d, archetype: %s"
                            .formatted(
                                    place,
                                    random.nextInt(5),
                                    random.nextInt(4),
                                    isPuppet
                                            ? "puppet"
                                            : "kind-%d, blackboard: {power: %d, reach: %d}"
                                                    .formatted(kind, power, reach)))
                    .get(0);
            bombers.add(new Bomber(arena.agent(id), kind % 2 == 0, 1 + (kind >> 1), power, reach));
        }

        arena.tick(1);

        Level level = Level.of(arena.world().level().plan());
        for (Bomber victim : bombers) {
            int taken = bombers.stream()
                    .filter(dealer -> hits(level, dealer, cone, victim))
                    .mapToInt(Bomber::power)
                    .sum();
            assertThat(arena.agent(victim.view.id()).hp())
                    .as("at %s", victim.view.position())
                    .isEqualTo(HEALTH - taken);
        }
        assertThat(boxesTested(arena)).isGreaterThan(10_000);
    }

    private static boolean hits(Level level, Bomber dealer, int cone, Bomber victim) {
        Vec from = dealer.view.position();
        Vec at = victim.view.position();
        double dx = at.x() - from.x();
        double dy = at.y() - from.y();
        double dz = at.zOr(0) - from.zOr(0);
        return !dealer.view.team().equals(victim.view.team())
                && Math.abs(Math.atan2(dy, dx + 0.0)) <= Math.toRadians(cone / 2.0)
                && dx * dx + dy * dy + dz * dz <= dealer.reach * dealer.reach
                && ((!dealer.raycast && Math.abs(dz) < victim.eyeHeight)
                        || level.passesBlow(
                                from.x(), from.y(), from.zOr(0), at.x(), at.y(), at.zOr(0), victim.eyeHeight / 2));
    }

    /** The heap lies on the bridge and under it. Where shadows cross it, the work grows as n√n. */
    @ParameterizedTest
    @CsvSource({"false, 5", "true, 10"})
    void aHeapMakesEventsInProportionToItsSizeAndTheSameOnesAfterARestore(boolean hasOccluders, int mostGrowth) {
        String level = Meshes.BRIDGE + (hasOccluders ? OCCLUDERS : "");
        Arena small = heap(level, 750).tick(1);
        Arena large = heap(level, 3000).tick(1);
        Arena restored = heap(level, 3000);
        restored.saveAndRestore();

        assertThat(large.agent(1).hp()).isLessThanOrEqualTo(HEALTH - 750);
        assertThat(lastEvent(large)).isLessThan(Blasts.HITS_PER_TICK + (Blasts.HITS_PER_AGENT + 3) * 3000);
        assertThat(boxesTested(large)).isLessThan(mostGrowth * boxesTested(small));
        assertThat(restored.tick(1).checksum()).isEqualTo(large.checksum());
    }

    /** Most of those who spawn round so small a floor land on its rim. */
    @Test
    void aHeapOnASlantedRimCostsNoMoreForEachBlastWhenItGrows() {
        String level =
                "navmesh: {vertices: [[10, 10.6, 0], [10.3, 11, 0], [9.9, 11.4, 0], [9.6, 10.9, 0]], polygons: [[0, 1, 2, 3]]}";
        Arena large = heap(level, 3000).tick(1);

        assertThat(large.agent(1).hp()).isEqualTo(HEALTH - 1500);
        assertThat(boxesTested(large))
                .isLessThan(5 * boxesTested(heap(level, 750).tick(1)));
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void blastsOnTheDormantAreSummedToo(boolean hasFloors) {
        Arena arena = new Arena((hasFloors ? Meshes.BRIDGE : "") + "dormancy: {}");
        arena.define("sleeper", "{health: %d, tree: {wait: 9}}".formatted(HEALTH));
        arena.spawn("sleeper", 10, 5, "spread: 3, count: 1000, team: blue");
        arena.tick(2)
                .define("bomber", "{always_awake: true, tree: {deal_damage: {amount: 1, target: self, radius: 50}}}");
        arena.spawn("bomber", 10, 5, "spread: 3, count: 1000, team: red");

        arena.tick(1);

        assertThat(arena.agent(1).hp()).isEqualTo(HEALTH - 1000);
        assertThat(lastEvent(arena)).isLessThan(Blasts.HITS_PER_TICK + (Blasts.HITS_PER_AGENT + 3) * 2000);
    }

    private static Arena heap(String level, int agents) {
        Arena arena = new Arena(level);
        arena.define(
                "bomber", "{health: %d, tree: {deal_damage: {amount: 1, target: self, radius: 50}}}".formatted(HEALTH));
        for (int part = 0; part < 4; part++) {
            arena.must(
                    "op: spawn, archetype: bomber, position: {x: 10, y: 11, z: %d}, spread: 0.9, count: %d, team: t%d"
                            .formatted(part / 2 * 3, agents / 4, part % 2));
        }
        return arena;
    }

    private static long lastEvent(Arena arena) {
        return arena.newEvents().stream().mapToLong(event -> event.seq()).max().orElseThrow();
    }

    private static long boxesTested(Arena arena) {
        AtomicLong boxes = new AtomicLong();
        arena.world().apply(world -> {
            boxes.set(world.system(Blasts.class).boxesTested());
            return Outcome.DONE;
        });
        return boxes.get();
    }
}
