package dev.throng.engine.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

class TilesTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    @Test
    void aBlockIsOneRectangleAtTheOriginAndSize() {
        Tiles tiles = new Tiles(2, new Vec(10, -4), List.of("", "🌲🌲##", ".é##.."), Map.of("#", Tile.WALL));

        assertThat(walls(tiles))
                .containsExactly(List.of(new Vec(14, -2), new Vec(18, -2), new Vec(18, 2), new Vec(14, 2)));
    }

    @Test
    void aRingOfWallsIsCutOnce() {
        assertThat(walls(tiles("#####", "#...#", "#...#", "#####")))
                .extracting(List::size)
                .containsExactly(8, 4);
    }

    @Test
    void simplePolygonsCoverEveryWallTileOnceAndNothingElse() {
        Random random = new Random(1);
        for (int map = 0; map < 150; map++) {
            double density = random.nextDouble();
            String[] rows = Stream.generate(() -> random.doubles(random.nextInt(10, 13))
                            .mapToObj(draw -> draw < density ? "#" : ".")
                            .collect(Collectors.joining()))
                    .limit(random.nextInt(1, 13))
                    .toArray(String[]::new);
            List<Polygon> walls =
                    walls(tiles(rows)).stream().map(TilesTest::polygon).toList();

            assertThat(walls).as(String.join("\n", rows)).allMatch(Polygon::isValid);
            for (int row = 0; row < rows.length; row++) {
                for (int column = 0; column < 12; column++) {
                    var middle = GEOMETRY.createPoint(new Coordinate(column + 0.5, row + 0.5));
                    assertThat(walls.stream().filter(middle::intersects).count())
                            .isEqualTo(rows[row].startsWith("#", column) ? 1 : 0);
                }
            }
        }
    }

    @Test
    void aGridOfRoomsTakesAFewVerticesARoom() {
        String[] rows = IntStream.range(0, 512)
                .mapToObj(row -> (row % 16 == 0 ? "#".repeat(16) : "#" + ".".repeat(15)).repeat(32))
                .toArray(String[]::new);

        assertThat(walls(tiles(rows)).stream().mapToInt(List::size).sum()).isLessThan(32 * 32 * 10);
    }

    @ParameterizedTest
    @CsvSource({
        "#####/#...#/#####, 0.51, true",
        "#####/#...#/#####, 0.5, false",
        "#######/#..#..#/#.....#/#######, 0.51, true",
        "#######/#.....#/#..#..#/#.....#/#.....#/#######, 0.51, false",
        "#######/#..#..#/#..#..#/#######, 0.51, false",
        "#######/#.....#/#.....#/#######, 1, false",
        "#######/#.....#/#.....#/#######, 1.01, true"
    })
    void aBodyMustFitBetweenTheRoomsOfItsFloor(String map, double radius, boolean tooNarrow) {
        assertThat(new Corridors(tiles(map.split("/"))).areTooNarrow(new Vec(1.5, 1.5), radius))
                .isEqualTo(tooNarrow);
    }

    private static List<List<Vec>> walls(Tiles tiles) {
        return tiles.outlines(List.of()).get(0);
    }

    private static Tiles tiles(String... rows) {
        return new Tiles(1, Vec.ZERO, List.of(rows), Map.of("#", Tile.WALL));
    }

    private static Polygon polygon(List<Vec> corners) {
        return GEOMETRY.createPolygon(Stream.concat(corners.stream(), Stream.of(corners.get(0)))
                .map(corner -> new Coordinate(corner.x(), corner.y()))
                .toArray(Coordinate[]::new));
    }
}
