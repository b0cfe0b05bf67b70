package dev.throng.importer.tiled;

import static dev.throng.importer.tiled.MapFolder.layer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.importer.tiled.MapFolder.Printed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports maps that Tiled itself saved. They are not part of this project: name their folder with -Dtiled.maps. */
class TiledSamplesTest {
    private static final Path MAPS = Path.of(System.getProperty("tiled.maps", "../shared/levels/tiled"));

    @BeforeEach
    void needsTheMaps() {
        assumeTrue(Files.isDirectory(MAPS), "there are no maps in " + MAPS);
    }

    private static Printed sample(String name, String... walls) {
        return Printed.of(MAPS.resolve("rs-tiled/tiled_" + name + ".tmx"), 1, walls);
    }

    @Test
    void everyMapImportsWithEachOfItsLayersAsWalls() throws IOException {
        try (Stream<Path> files = Files.walk(MAPS.toRealPath())) {
            assertThat(files.filter(file -> file.toString().endsWith(".tmx")))
                    .isNotEmpty()
                    .allSatisfy(map -> {
                        assertThat(Printed.of(map, 1).world().has("bounds")).isTrue();
                        for (MapLayer layer : MapLayer.allOf(new MapFiles(map).map())) {
                            assertThat(Printed.of(map, 0.0625, layer.name())
                                            .world()
                                            .has("bounds"))
                                    .isTrue();
                        }
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"external", "gzip", "zlib", "zstandard"})
    void everyEncodingGivesTheSameWalls(String encoding) {
        List<String> rows = sample("csv", "Tile Layer 1").rows();

        assertThat(rows.get(0)).startsWith("###########.");
        assertThat(sample("base64_" + encoding, "Tile Layer 1").rows()).isEqualTo(rows);
    }

    @Test
    void groupsFlipsAndTemplatesAreFollowed() {
        assertThat(sample("flipped", "Tile Layer 1").rows()).containsExactly("##", "##");
        assertThat(sample("group_layers", "group-1").text()).contains("origin: {x: 96, y: 96}");
        assertThat(sample("object_template", "Object Layer 1").walls().getArea())
                .isEqualTo(96 * 64);
        assertThat(sample("base64_zlib_infinite", "Background").text()).contains("origin: {x: -");
    }
}
