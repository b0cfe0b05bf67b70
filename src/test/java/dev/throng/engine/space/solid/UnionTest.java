package dev.throng.engine.space.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.Tile;
import dev.throng.engine.spec.Tiles;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

class UnionTest {
    @ParameterizedTest
    @CsvSource({
        "0.5, 2, 0.5, 0",
        "0.6, 1, 0.5, 0",
        "0.7, 1, 0, 0",
        "0.45, 0.7, 0.3, -13.1",
        "0.6, 16, 7.9, 900000",
        "0.5, 1, 0.6, 0.1"
    })
    void onePassOverTilesGivesWhatMergingInPairsDoes(double density, double size, double radius, double origin) {
        Random random = new Random(1);
        List<String> rows = Stream.generate(() -> random.doubles(72)
                        .mapToObj(draw -> draw < density ? "#" : ".")
                        .collect(Collectors.joining()))
                .limit(72)
                .toList();
        Tiles tiles = new Tiles(size, new Vec(origin, origin), rows, Map.of("#", Tile.WALL));
        LevelSpec level = new LevelSpec(null, List.of(), List.of(), List.of(), List.of(), tiles, null);
        List<Geometry> pieces = grown(level.plan().walls(), radius);

        Geometry merged = Union.of(pieces, () -> {});

        Geometry expected = Union.inPairs(pieces, () -> {});
        assertThat(Union.suitsOnePass(pieces)).isTrue();
        assertThat(merged.getNumGeometries()).isEqualTo(expected.getNumGeometries());
        assertThat(holes(merged)).isEqualTo(holes(expected));
        assertThat(merged.getArea()).isCloseTo(expected.getArea(), within(1e-6 * size * size));
        assertThat(merged.getLength()).isCloseTo(expected.getLength(), within(1e-6 * size));
    }

    @Test
    void wallsThatCrossOftenAreMergedInPairs() {
        List<List<Vec>> walls = IntStream.range(0, 300)
                .mapToObj(i -> List.of(new Vec(0, 4 * i), new Vec(1200, 4 * i), new Vec(1200, 4 * i + 1)))
                .flatMap(wall -> Stream.of(
                        wall, wall.stream().map(at -> new Vec(at.y(), at.x())).toList()))
                .toList();

        assertThat(Union.suitsOnePass(grown(walls, 0.5))).isFalse();
    }

    private static List<Geometry> grown(List<List<Vec>> walls, double radius) {
        return walls.stream()
                .flatMap(wall -> Wall.of(wall).grownBy(radius + Outline.SEAL).stream())
                .toList();
    }

    private static int holes(Geometry merged) {
        return IntStream.range(0, merged.getNumGeometries())
                .map(i -> ((Polygon) merged.getGeometryN(i)).getNumInteriorRing())
                .sum();
    }
}
