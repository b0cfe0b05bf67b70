package dev.throng.importer.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.Warning;
import dev.throng.importer.godot.GodotFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshImporterTest {
    private static final String RAMP = """
            [gd_resource type="NavigationMesh" format=3]

            [resource]
            vertices = PackedVector3Array(0, 0, 0, 4, 0, 0, 4, 1, 6, 0, 1, 6)
            polygons = [PackedInt32Array(0, 1, 2, 3)]
            """;
    private static final String SCENE = """
            [gd_scene format=3]

            [ext_resource type="NavigationMesh" path="res://ramp.tres" id="1"]

            [node name="Level" type="Node3D"]
            transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 100, 0, 0)

            [node name="East" type="NavigationRegion3D" parent="."]
            navigation_mesh = ExtResource("1")

            [node name="West" type="NavigationRegion3D" parent="."]
            transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, -20, 5, 0)
            navigation_mesh = ExtResource("1")

            [node name="Drop off" type="NavigationLink3D" parent="West"]
            bidirectional = false
            end_position = Vector3(-1, -5, 21)

            [node name="Old" type="NavigationRegion3D" parent="."]
            navigation_mesh = ExtResource("1")
            enabled = false
            """;

    /** A wall across the ramp as one face, with a doorway from x = 1 to 3. */
    private static final String WALL = """
            # Blender
            o Wall
            v 0 0 3
            v 1 0 3
            v 1 3 3
            v 3 3 3
            v 3 0 3
            v 4 0 3
            v 4 4 3
            v 0 4 3
            vn 0 0 1
            f 1//1 2//1 3//1 4//1 \\
              -4//1 -3//1 -2//1 -1//1
            """;

    @TempDir
    Path folder;

    private ImportedDocument convert(String godot, String obj, double scale) throws IOException {
        Files.writeString(folder.resolve("ramp.tres"), RAMP);
        Path file = Files.writeString(folder.resolve("my level.tres"), godot);
        Path occluders = obj == null ? null : Files.writeString(folder.resolve("level.obj"), obj);
        return MeshImporter.convert(GodotFile.read(file), null, occluders, scale);
    }

    static LevelSpec levelOf(ImportedDocument imported) {
        return WorldReader.read(
                        Format.YAML.parseAsWritten(imported.yaml(), Limits.DEFAULT), null, List.of(), Limits.DEFAULT)
                .level();
    }

    @Test
    void godotsUpBecomesTheHeight() throws IOException {
        ImportedDocument imported = convert(RAMP, null, 0.5);

        assertThat(imported.yaml()).isEqualTo("""
                name: "my_level"
                navmesh:
                  vertices: [
                    [0, 0, 0], [2, 0, 0], [2, 3, 0.5], [0, 3, 0.5]]
                  polygons: [
                    [0, 1, 2, 3]]
                """);
        assertThat(imported.warnings()).isEmpty();
    }

    @Test
    void aScenesRegionsAndLinksStandWhereItsNodesDo() throws IOException {
        ImportedDocument imported = convert(SCENE, null, 1);

        assertThat(imported.yaml()).contains("[104, 6, 1]", "[80, -4, 5], [86, -4, 6]", "[4, 5, 6, 7]");
        assertThat(levelOf(imported).links())
                .containsExactly(
                        new Link("Drop_off", new Vec(80, 0, 5.0), new Vec(101, 1, 0.0), false, 0, null, true, 21.6102));
        assertThat(imported.warnings()).extracting(Warning::path).containsExactly("Old", "navmesh.polygons[1]");
    }

    @Test
    void aNavigationPolygonIsLevelGround() throws IOException {
        String scene = """
                [gd_scene format=3]

                [sub_resource type="NavigationPolygon" id="P"]
                vertices = PackedVector2Array(0, 0, 32, 0, 0, 16)
                polygons = Array[PackedInt32Array]([PackedInt32Array(0, 1, 2)])

                [node name="Room" type="NavigationRegion2D"]
                position = Vector2(160, 0)
                rotation = 1.5707964
                navigation_polygon = SubResource("P")
                """;

        assertThat(convert(scene, null, 1 / 16.0).yaml()).contains("[10, 0, 0], [10, 2, 0], [9, 0, 0]");
    }

    @Test
    void aConcaveFaceKeepsItsDoorwayHoweverTheFileWasSaved() throws IOException {
        ImportedDocument imported = convert(RAMP, WALL, 1);
        Level level = Level.of(levelOf(imported).plan());

        assertThat(level.sees(2, 0, 0, 2, 6, 1, 1.5)).isTrue();
        assertThat(level.sees(0.5, 0, 0, 0.5, 6, 1, 1.5)).isFalse();
        assertThat(convert(RAMP, "\uFEFF" + WALL.replace("\n", "\r\n").replace(" ", "\t"), 1))
                .isEqualTo(imported);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (0, 1, 2, 3) | (0, 1, 2, 9)   | my level.tres | 3  | polygon 0 names vertex 9
            (0, 1, 2, 3) | (0, 2, 1, 3)   | my level.tres | 3  | polygon 0 is not convex
            polygons =   | outlines =     | my level.tres | 3  | bake it
            4, 1, 6      | 4, nan, 6      | my level.tres | 3  | expected 3 finite numbers
            4, 1, 6      | 4, 1e9, 6      | my level.tres | 1  | too far out
            v 1 3 3      | v 1,5 3 3      | level.obj     | 5  | expected a coordinate such as 1.5
            -1//1        | 9//1           | level.obj     | 13 | names none of the 8 vertices
            f 1          | l 1            | level.obj     | 1  | has no faces
            """)
    void aFaultNamesItsFileAndCause(String old, String next, String file, int line, String words) {
        assertThatThrownBy(() -> convert(RAMP.replace(old, next), WALL.replace(old, next), 1))
                .isInstanceOfSatisfying(InvalidDocumentException.class, refused -> {
                    assertThat(refused.faults().get(0).path()).endsWith(file);
                    assertThat(refused.faults().get(0).line()).isEqualTo(line);
                    assertThat(refused.faults().get(0).message()).contains(words);
                });
    }

    @Test
    void aDamagedFileIsRefusedOrMakesALevel() throws IOException {
        Random random = new Random(5);
        int refused = 0;
        int rounds = Integer.getInteger("rounds", 600);
        for (int round = 0; round < rounds; round++) {
            String godot = round % 3 == 0 ? RAMP : damage(round % 3 == 1 ? RAMP : SCENE, random);
            String obj = round % 3 == 0 ? damage(WALL, random) : null;
            try {
                if (MeshImporter.findsMeshIn(GodotFile.of("a", godot.getBytes(StandardCharsets.UTF_8)))) {
                    assertThat(Level.of(levelOf(convert(godot, obj, 1)).plan()).hasFloors())
                            .isTrue();
                }
            } catch (InvalidDocumentException expected) {
                assertThat(expected.faults().get(0).message()).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource({"'navigation_mesh = SubResource(\"empty\")', has no polygons", "'', has no mesh"})
    void aRegionThatIsNotBakedIsLeftOutUnlessItIsTheOnlyOne(String property, String cause) throws IOException {
        String unbaked = """
                [sub_resource type="NavigationMesh" id="empty"]
                [node name="Attic" type="NavigationRegion3D" parent="."]
                """ + property;

        ImportedDocument imported = convert(SCENE + unbaked, null, 1);

        assertThat(imported.yaml()).isEqualTo(convert(SCENE, null, 1).yaml());
        assertThat(imported.warnings())
                .anyMatch(warning -> warning.toString().contains("Attic: left out, because it " + cause));
        assertThatThrownBy(() -> convert("[gd_scene format=3]\n" + unbaked, null, 1))
                .hasMessageContainingAll("line 3", "a level with no floor: its navigation region 'Attic' " + cause);
    }

    @Test
    void theRegionsOfInstancedScenesStandWhereEachInstanceDoes() throws IOException {
        Files.writeString(folder.resolve("room.tscn"), """
                [gd_scene format=3]
                [ext_resource type="NavigationMesh" path="res://ramp.tres" id="1"]
                [node name="Room" type="Node3D"]
                transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 50, 0, 0)
                [node name="Floor" type="NavigationRegion3D" parent="."]
                navigation_mesh = ExtResource("1")
                """);
        String level = """
                [gd_scene format=3]
                [ext_resource type="PackedScene" path="res://room.tscn" id="1"]
                [ext_resource type="PackedScene" path="res://gone.tscn" id="2"]
                [ext_resource type="PackedScene" path="res://statue.glb" id="3"]
                [node name="Level" type="Node3D"]
                [node name="A" parent="." instance=ExtResource("1")]
                [node name="B" parent="." instance=ExtResource("1")]
                transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 54, 0, 0)
                [node name="C" parent="." instance=ExtResource("1")]
                [node name="Floor" parent="C" index="0"]
                enabled = false
                [node name="D" parent="." instance=ExtResource("2")]
                [node name="E" parent="." instance=ExtResource("3")]
                """;

        ImportedDocument imported = convert(level, null, 1);

        assertThat(imported.yaml())
                .contains(
                        "[50, 0, 0], [54, 0, 0], [54, 6, 1], [50, 6, 1], [54, 0, 0], [58, 0, 0], [58, 6, 1], [54, 6, 1]]");
        assertThat(imported.warnings())
                .extracting(Warning::path)
                .containsExactly("C/Floor", "D", "navmesh.vertices[4]");
        Files.writeString(folder.resolve("room.tscn"), level);
        assertThatThrownBy(() -> convert(level, null, 1)).hasMessageContaining("contains itself");
    }

    @Test
    void aGapBetweenRegionsIsFilledIfItIsWithinTheProjectsMargin() throws IOException {
        String scene = """
                [gd_scene format=3]
                [sub_resource type="NavigationPolygon" id="P"]
                vertices = PackedVector2Array(0, 0, 0, 32, 32, 32, 32, 0)
                polygons = [PackedInt32Array(0, 1, 2, 3)]
                [node name="A" type="NavigationRegion2D"]
                navigation_polygon = SubResource("P")
                [node name="B" type="NavigationRegion2D" parent="."]
                position = Vector2(40, 0)
                navigation_polygon = SubResource("P")
                """;
        assertThat(convert(scene, null, 0.125).yaml()).contains("[4, 5, 6, 7]]");

        Files.writeString(folder.resolve("project.godot"), "[navigation]\r\n2d/default_edge_connection_margin=8.5\r\n");

        ImportedDocument joined = convert(scene, null, 0.125);
        assertThat(joined.yaml()).contains("[4, 5, 6, 7], [2, 3, 4, 5]]");
        assertThat(joined.warnings()).isEmpty();

        Files.writeString(
                folder.resolve("project.godot"),
                "[navigation]\n2d/use_edge_connections=false\n2d/default_edge_connection_margin=8.5\n");

        assertThat(convert(scene, null, 0.125).yaml()).contains("[4, 5, 6, 7]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            enabled = true                            | 2.5
            travel_cost = 3.0; enter_cost = 4.0       | 9.5
            metadata/duration = 2.0                   | 6
            metadata/duration = 2.0; enter_cost = 1.0 | 3
            metadata/cost = 7; travel_cost = 3.0      | 7
            """)
    void aLinkCostsWhatItDoesInGodotUnlessItsMetadataSaysOtherwise(String properties, double cost) throws IOException {
        String link = """
                [node name="Leap" type="NavigationLink3D" parent="."]
                end_position = Vector3(3, 0, 4)
                metadata/action = "Jump"
                """ + properties.replace("; ", "\n");

        Link leap = levelOf(convert(SCENE + link, null, 0.5)).links().get(1);

        assertThat(leap.pathCost()).isEqualTo(cost);
        assertThat(leap.action()).isEqualTo("Jump");
    }

    private static String damage(String text, Random random) {
        List<String> pieces =
                List.of("", "-", "0", "7", ".", ",", "1e300", "1e14", "nan", "\"", "/", "(", "]", "\n", " ", "\\");
        int at = random.nextInt(text.length());
        return text.substring(0, at)
                + pieces.get(random.nextInt(pieces.size()))
                + text.substring(Math.min(text.length(), at + random.nextInt(4)));
    }
}
