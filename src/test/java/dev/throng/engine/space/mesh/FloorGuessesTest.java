package dev.throng.engine.space.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Terrain;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloorGuessesTest {
    /** Floors that overlap, at one height and nearly so, and a ramp that runs through them. */
    private static final String OVERLAPPING = """
            navmesh:
              vertices: [[0, 0, 0], [12, 0, 0], [12, 12, 0], [0, 12, 0], [6, 6, 0], [18, 6, 0], [18, 18, 0], [6, 18, 0],
                         [10, 0, 0.2], [20, 0, 0.2], [20, 9, 0.2], [10, 9, 0.2], [-4, 8, -1], [20, 8, 3], [20, 11, 3], [-4, 11, -1]]
              polygons: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]
            """;

    @ParameterizedTest
    @ValueSource(strings = {Meshes.BRIDGE, OVERLAPPING})
    void aMoveEndsAtTheSamePlaceWhateverWasGuessedOrAskedBefore(String mesh) {
        Random random = new Random(1);
        Terrain used = Meshes.level(mesh).terrain(0);
        for (int trial = 0; trial < 400; trial++) {
            // Whole numbers fall on edges and corners.
            Vec from = random.nextInt(4) == 0
                    ? new Vec(random.nextInt(-4, 21), random.nextInt(21), (double) random.nextInt(4))
                    : new Vec(
                            random.nextDouble(-4, 20), random.nextDouble(20), random.nextInt(4) * random.nextDouble());
            double dx = random.nextGaussian();
            double dy = random.nextGaussian();
            Vec expected = moved(Meshes.level(mesh).terrain(0), from, Triangles.NONE, dx, dy);

            for (int guess = -1; guess < 16; guess++) {
                assertThat(moved(used, from, guess, dx, dy))
                        .as("from %s with the guess %d", from, guess)
                        .isEqualTo(expected);
            }
        }
    }

    private static Vec moved(Terrain terrain, Vec from, int guess, double dx, double dy) {
        Point place = Meshes.point(from);
        place.triangle = guess;
        terrain.move(place, dx, dy);
        return place.toVec();
    }
}
