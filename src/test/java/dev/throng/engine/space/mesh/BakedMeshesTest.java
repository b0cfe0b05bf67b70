package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.length;
import static dev.throng.engine.space.mesh.Meshes.nearestFree;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static java.lang.Double.parseDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.mesh.MeshImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes that Godot baked from Recast's sample levels, with the routes that Godot found on them. */
class BakedMeshesTest {
    private static final Path FOLDER = Path.of(System.getProperty("navmesh.samples", "../shared/levels/navmesh"));

    @BeforeEach
    void needsTheSamples() {
        assumeTrue(Files.isDirectory(FOLDER), "no meshes in " + FOLDER);
    }

    private static Level level(String name, Path occluders) {
        String world = MeshImporter.convert(GodotFile.read(FOLDER.resolve(name + ".tres")), null, occluders, 1)
                .yaml();
        return Meshes.level(world.substring(world.indexOf("navmesh:")));
    }

    private static List<String[]> routes(String name) throws IOException {
        return Files.readAllLines(FOLDER.resolve(name + ".paths.csv")).stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .toList();
    }

    private static Vec place(Terrain terrain, String[] row, int first) {
        return nearestFree(
                terrain, at(parseDouble(row[first]), parseDouble(row[first + 2]), parseDouble(row[first + 1])));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "undulating"})
    void theRoutesThatGodotFindsAreFoundAndNoLonger(String name) throws IOException {
        Terrain terrain = level(name, null).terrain(0.5);
        double ours = 0;
        double godots = 0;
        for (String[] row : routes(name)) {
            Vec from = place(terrain, row, 0);
            var path = path(terrain, from, place(terrain, row, 3));
            assertThat(path != null).as(String.join(",", row)).isEqualTo(Boolean.parseBoolean(row[6]));
            if (path != null) {
                assertThat(length(from, path)).isLessThan(parseDouble(row[7]) + 0.02);
                ours += length(from, path);
                godots += parseDouble(row[7]);
                walk(terrain, from, path);
            }
        }
        assertThat(ours).isLessThan(godots);
    }

    @Test
    void theDungeonsOwnGeometryHidesMostOfItButNotWhatIsNear() throws IOException {
        Level level = level("dungeon", FOLDER.resolve("dungeon.obj"));
        Terrain terrain = level.terrain(0.5);
        int seen = 0;
        for (String[] row : routes("dungeon")) {
            Vec a = place(terrain, row, 0);
            Vec b = place(terrain, row, 3);
            Vec near = nearestFree(terrain, at(a.x() + 0.2, a.y(), a.z()));

            assertThat(level.sees(a.x(), a.y(), a.z(), near.x(), near.y(), near.z(), 1.5))
                    .isTrue();
            assertThat(level.sees(a.x(), a.y(), a.z(), a.x(), a.y(), a.z() - 4, 1.5))
                    .as("through the floor")
                    .isFalse();
            seen += level.sees(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), 1.5) ? 1 : 0;
        }
        assertThat(seen).isBetween(1, 30);
    }
}
