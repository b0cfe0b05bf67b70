package dev.throng.engine.space;

import static dev.throng.engine.space.Layout.at;
import static dev.throng.engine.space.Layout.box;
import static dev.throng.engine.space.Layout.line;
import static dev.throng.engine.space.Layout.shape;
import static dev.throng.engine.space.Layout.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class TerrainTest {
    private static final String LAYOUTS = "dev.throng.engine.space.Layout#all";

    @ParameterizedTest
    @MethodSource(LAYOUTS)
    void placesAndLinesAreFreeWhenTheyHaveClearance(Layout layout) {
        Terrain terrain = layout.terrain();
        Geometry solid = layout.solid();
        Random random = new Random(layout.seed());
        for (int i = 0; i < 300; i++) {
            Vec a = layout.anywhere(random);
            Vec b = Layout.polar(a, i, random.nextDouble(layout.size() / 5));
            assertClearance(layout, solid, shape(a), layout.inBounds(a), terrain.isFree(a.x(), a.y()));
            assertClearance(
                    layout,
                    solid,
                    line(a, b),
                    layout.inBounds(a) && layout.inBounds(b),
                    terrain.canWalk(a.x(), a.y(), b.x(), b.y()));
        }
    }

    private static void assertClearance(Layout layout, Geometry solid, Geometry shape, boolean inBounds, boolean free) {
        double clearance = solid.distance(shape);
        if (free) {
            assertThat(inBounds).as("%s is in bounds", shape).isTrue();
            assertThat(clearance).as("%s", shape).isPositive().isGreaterThan(layout.radius() - FlatTerrain.SLACK);
        } else if (inBounds) {
            assertThat(clearance).as("%s", shape).isLessThan(layout.radius() * 1.083 + 1e-4);
        }
    }

    @ParameterizedTest
    @MethodSource(LAYOUTS)
    void noFreePlaceIsNearerThanTheNearest(Layout layout) {
        Terrain terrain = layout.terrain();
        Random random = new Random(layout.seed());
        for (int i = 0; i < 300; i++) {
            Vec wanted = layout.anywhere(random);
            Point p = at(wanted);
            terrain.nearestFree(p);
            assertThat(terrain.isFree(p.x, p.y)).isTrue();
            if (terrain.isFree(wanted.x(), wanted.y())) {
                assertThat(vec(p)).isEqualTo(wanted);
                continue;
            }
            for (int angle = 0; angle < 44; angle++) {
                Vec nearer = Layout.polar(wanted, angle, Math.max(0, wanted.distanceTo(vec(p)) - 1e-3));
                assertThat(terrain.isFree(nearer.x(), nearer.y()))
                        .as("%s for %s", nearer, wanted)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @MethodSource(LAYOUTS)
    void aBodyAtAnySpeedStaysFreeInItsOwnRoomAndCanLeave(Layout layout) {
        Terrain terrain = layout.terrain();
        PathFinder finder = new PathFinder();
        Random random = new Random(layout.seed());
        for (int body = 0; body < 30; body++) {
            Vec start = layout.freePlace(terrain, random);
            Point p = at(start);
            for (int push = 0; push < 20; push++) {
                double angle = random.nextBoolean() ? random.nextInt(8) * Math.PI / 4 : random.nextDouble(7);
                Vec step = Layout.polar(
                        Vec.ZERO, angle, Math.pow(10, random.nextDouble(-4, layout.bounds() == null ? 2 : 7)));
                for (int i = 0; i < 5; i++) {
                    Vec from = vec(p);
                    Vec to = new Vec(p.x + step.x(), p.y + step.y());
                    boolean unhindered = terrain.canWalk(p.x, p.y, to.x(), to.y());
                    terrain.move(p, step.x(), step.y());
                    assertThat(terrain.isFree(p.x, p.y))
                            .as("%s by %s", from, step)
                            .isTrue();
                    assertThat(from.distanceTo(vec(p))).isLessThan(from.distanceTo(to) + 1e-5);
                    assertThat(!unhindered || vec(p).equals(to))
                            .as("%s by %s", from, step)
                            .isTrue();
                }
                Path back = finder.find(terrain, p.x, p.y, start.x(), start.y());
                assertThat(back).as("%s back to %s", vec(p), start).isNotNull();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void nothingTunnelsOutOfAThinRoomFarFromTheOrigin(double radius) {
        Vec centre = new Vec(999_000, -999_000);
        List<List<Vec>> walls = IntStream.range(0, 5)
                .mapToObj(i -> List.of(
                        Layout.polar(centre, i * 0.4 * Math.PI, 10),
                        Layout.polar(centre, (i + 1) % 5 * 0.4 * Math.PI, 10),
                        Layout.polar(centre, (i + 1) % 5 * 0.4 * Math.PI, 10.001)))
                .toList();
        Terrain terrain = Level.of(null, walls).terrain(radius);
        Random random = new Random(1);
        Point p = at(centre);
        for (int i = 0; i < 20_000; i++) {
            Vec step =
                    Layout.polar(Vec.ZERO, random.nextInt(40) * Math.PI / 20, Math.pow(10, random.nextDouble(-7, 9)));
            terrain.move(p, step.x(), step.y());
            assertThat(centre.distanceTo(vec(p))).isLessThan(10);
        }
    }

    @Test
    void slidesAlongWallsAndBounds() {
        Terrain terrain =
                Level.of(Layout.square(20), List.of(box(10, -5, 11, 15))).terrain(0.5);
        Point p = at(new Vec(8, 2));
        terrain.move(p, 4, 3);
        assertThat(p.x).isCloseTo(9.5, within(1e-5));
        assertThat(p.y).isCloseTo(5, within(1e-5));
        p.set(2, 2);
        terrain.move(p, -4, 3);
        assertThat(vec(p)).isEqualTo(new Vec(0.5, 5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.5, 10, 40})
    void restsInACornerAndWalksOutAgain(double halfWidth) {
        List<Vec> notched = List.of(
                new Vec(0, halfWidth), new Vec(20, 0), new Vec(0, -halfWidth), new Vec(30, -50), new Vec(30, 50));
        Terrain terrain = Level.of(null, List.of(notched)).terrain(0.01);
        Point p = at(new Vec(1, 0.001));
        for (int i = 0; i < 200; i++) {
            terrain.move(p, 0.3, 0);
        }
        Vec resting = vec(p);
        assertThat(resting.x()).isCloseTo(20 - 0.01 * Vec.length(20, halfWidth) / halfWidth, within(0.01));
        terrain.move(p, 0.3, 0);
        assertThat(resting.distanceTo(vec(p))).isLessThan(1e-3);
        terrain.move(p, -0.3, 0.1);
        assertThat(p.x).isLessThan(resting.x() - 0.25);
    }

    @Test
    void aBodyWiderThanTheBoundsKeepsToTheirMiddle() {
        Bounds strip = new Bounds(Vec.ZERO, new Vec(20, 2));
        Terrain terrain = Level.of(strip, List.of(box(15, 0, 16, 1))).terrain(3);
        Point p = at(new Vec(0, 0));
        terrain.nearestFree(p);
        assertThat(vec(p)).isEqualTo(new Vec(3, 1));
        terrain.move(p, 2, 2);
        assertThat(vec(p)).isEqualTo(new Vec(5, 1));
        assertThat(terrain.isFree(5, 1)).isTrue();
    }

    @Test
    void aLevelWithNoFreePlaceHasNoPaths() {
        Terrain terrain =
                Level.of(Layout.square(10), List.of(box(-1, -1, 11, 11))).terrain(1);
        Point p = at(new Vec(50, 5));
        terrain.nearestFree(p);
        assertThat(vec(p)).isEqualTo(new Vec(9, 5));
        assertThat(new PathFinder().find(terrain, 2, 2, 8, 8)).isNull();
    }
}
