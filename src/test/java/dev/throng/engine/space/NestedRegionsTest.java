package dev.throng.engine.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Costly squares inside each other, on a flat level and on a mesh. */
class NestedRegionsTest {
    private static final NavMesh GROUND = new NavMesh(
            new Polygons(
                    new double[] {-150, -150, 0, 150, -150, 0, 150, 150, 0, -150, 150, 0},
                    List.of(new int[] {0, 1, 2, 3})),
            null);

    private static Region square(int number, double x, double y, double reach, double cost) {
        List<Vec> corners = List.of(
                new Vec(x - reach, y - reach),
                new Vec(x + reach, y - reach),
                new Vec(x + reach, y + reach),
                new Vec(x - reach, y + reach));
        return new Region("r" + number, List.of(corners), 1, cost, false);
    }

    private static Terrain terrain(List<Region> regions, boolean onMesh) {
        return Level.of(new LevelPlan(null, List.of(), List.of(), regions, List.of(), onMesh ? GROUND : null))
                .terrain(0.5);
    }

    private static int stepsOutOf(int count, boolean onMesh) {
        List<Region> regions = IntStream.range(0, count)
                .mapToObj(i -> square(i, 0, 0, 100.0 * (count - i) / count, 2 + i))
                .toList();
        PathFinder finder = new PathFinder();

        Path path = finder.find(terrain(regions, onMesh), 0.1, 0.2, 140, 120);

        assertThat(path.x(path.size() - 1)).isEqualTo(140);
        return finder.steps();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theWayOutOfTenTimesAsManyTakesLessThanTenTimesTheSteps(boolean onMesh) {
        assertThat(stepsOutOf(100, onMesh)).isLessThan(10 * stepsOutOf(10, onMesh));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLinePaysForTheDearestRegionAtEachPlace(boolean onMesh) {
        Random random = new Random(3);
        double[][] squares = IntStream.range(0, 30)
                .mapToObj(i -> new double[] {
                    random.nextDouble(-20, 20),
                    random.nextDouble(-20, 20),
                    random.nextDouble(1, 15),
                    random.nextDouble(1, 5)
                })
                .toArray(double[][]::new);
        Terrain terrain = terrain(
                IntStream.range(0, squares.length)
                        .mapToObj(i -> square(i, squares[i][0], squares[i][1], squares[i][2], squares[i][3]))
                        .toList(),
                onMesh);

        for (int line = 0; line < 20; line++) {
            Vec a = new Vec(random.nextDouble(-40, 40), random.nextDouble(-40, 40));
            Vec b = new Vec(random.nextDouble(-40, 40), random.nextDouble(-40, 40));

            assertThat(terrain.surcharge(a.x(), a.y(), 0, b.x(), b.y(), 0))
                    .isCloseTo(sampledSurcharge(squares, a, b), within(0.1));
        }
    }

    /** Each square is its centre, its reach and its cost. */
    private static double sampledSurcharge(double[][] squares, Vec a, Vec b) {
        int samples = 20_000;
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            double x = a.x() + (b.x() - a.x()) * (i + 0.5) / samples;
            double y = a.y() + (b.y() - a.y()) * (i + 0.5) / samples;
            double cost = 1;
            for (double[] square : squares) {
                boolean isInside = Math.max(Math.abs(x - square[0]), Math.abs(y - square[1])) < square[2];
                cost = isInside ? Math.max(cost, square[3]) : cost;
            }
            sum += cost - 1;
        }
        return sum / samples * a.distanceTo(b);
    }
}
