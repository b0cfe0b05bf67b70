package dev.throng.engine.space;

import static dev.throng.engine.space.Layout.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.solid.Wall;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Geometry;

class LevelTest {
    @Test
    void namesWhyAPolygonCannotBeAWall() {
        assertThat(Wall.faultOf(List.of())).contains("has fewer than 3 distinct points");
        assertThat(Wall.faultOf(polygon(0, 0, 1, 1, 0, 0))).contains("has fewer than 3 distinct points");
        assertThat(Wall.faultOf(polygon(0, 0, 1, 1, -0.0, 0))).contains("has fewer than 3 distinct points");
        assertThat(Wall.faultOf(polygon(0, 0, 0.1, 0.3, 0.3, 0.9))).contains("has no area: its points lie on one line");
        assertThat(Wall.faultOf(polygon(0, 0, 3, 20, 3, 0, 0, 20))).contains("crosses itself near (1.5, 10)");
        assertThat(Wall.faultOf(polygon(0, 0, 1, Double.NaN, 1, 0)))
                .contains("has a coordinate that is not a finite number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.of(null, List.of(box(0, 0, 1, 1), List.of())))
                .withMessage("wall 1 has fewer than 3 distinct points");
    }

    @Test
    void takesEitherWindingAndRepeatedPoints() {
        for (List<Vec> wall : List.of(
                polygon(0, 0, 2, 0, 2, 2, 0, 2),
                polygon(0, 2, 2, 2, 2, 0, 0, 0),
                polygon(0, 0, 1, 0, 2, 0, 2, 0, 2, 2, 0, 2, 0, 0))) {
            Terrain terrain = Level.of(null, List.of(wall)).terrain(1);
            assertThat(terrain.isFree(1, 1)).isFalse();
            assertThat(terrain.isFree(1, -0.99)).isFalse();
            assertThat(terrain.isFree(1, -1.0001)).isTrue();
        }
    }

    @Test
    void aPointOnAFaceIsSeenFromItsOwnSideOnly() {
        Level level = Level.of(null, List.of(box(0, 0, 2, 2)));
        assertThat(level.sees(-5, 1, 0, 1)).isTrue();
        assertThat(level.sees(0, 1, -5, 1)).isTrue();
        assertThat(level.sees(5, 1, 0, 1)).isFalse();
        assertThat(level.sees(0, 1, 5, 1)).isFalse();
    }

    @Test
    void sightDoesNotLeakBetweenTouchingWalls() {
        Level level = Level.of(null, List.of(box(0, 0, 1, 1), box(0, 1, 1, 2), box(1, 2, 2, 3)));
        assertThat(level.sees(-1, 1, 3, 1)).isFalse();
        assertThat(level.sees(0, 3, 2, 1)).isFalse();
    }

    @Test
    void keepsOneTerrainForEachRadius() {
        Level level = Level.of(null, List.of());
        assertThat(level.terrain(1)).isSameAs(level.terrain(1)).isNotSameAs(level.terrain(2));
        assertThat(level.sees(-1e6, 0, 1e6, 5)).isTrue();
    }

    @ParameterizedTest
    @MethodSource("dev.throng.engine.space.Layout#all")
    void sightAgreesWithJts(Layout layout) {
        Level level = layout.level();
        Geometry solid = layout.solid();
        Random random = new Random(layout.seed());
        for (int i = 0; i < 200; i++) {
            Vec a = layout.anywhere(random);
            Vec b = Layout.polar(a, i % 2 == 0 ? i * Math.PI / 4 : i, random.nextDouble(layout.size() / 2));
            if (!solid.intersects(Layout.shape(a))) {
                assertThat(level.sees(a.x(), a.y(), b.x(), b.y()))
                        .as("%s to %s", a, b)
                        .isEqualTo(level.sees(b.x(), b.y(), a.x(), a.y()))
                        .isEqualTo(!solid.intersects(Layout.line(a, b)));
            }
        }
    }

    private static List<Vec> polygon(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vec(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }
}
