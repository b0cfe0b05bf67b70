package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Meshes.at;
import static dev.throng.engine.space.mesh.Meshes.level;
import static dev.throng.engine.space.mesh.Meshes.path;
import static dev.throng.engine.space.mesh.Meshes.read;
import static dev.throng.engine.space.mesh.Meshes.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.spec.LevelWarnings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UntidyMeshesTest {
    private static final String SQUARES = "[0,0,0], [4,0,0], [4,4,0], [0,4,0], [8,0,0], [8,4,0]";

    private static String mesh(String moreVertices, String polygons) {
        return "navmesh:\n  vertices: [" + SQUARES + moreVertices + "]\n  polygons: [" + polygons + "]\n";
    }

    private static List<Fault> warnings(String yaml) {
        return LevelWarnings.of(read(yaml).navmesh());
    }

    @Test
    void aTidyMeshInEitherWindingEarnsNoWarning() {
        assertThat(warnings(mesh("", "[0,1,2,3], [2,5,4,1]"))).isEmpty();
        assertThat(warnings(Meshes.BRIDGE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ', [4.001,0,0.1], [4,4,0]' | [0,1,2,3], [6,4,5,7]            | vertices[6] | merged with it (2 such in all)
            ', [4,1,0.2], [4,3,0]'     | [0,1,2,3], [6,4,5,7]            | polygons[0] | corner lies on this one's side
            ''                         | [0,1,2,3], [1,4,5,2], [0,1,4]   | polygons[2] | sliver
            ''                         | [0,1,2,3], [1,4,5,2], [4,5,2,1] | polygons[2] | repeats
            ', [7,2,0]'                | [1,6,2], [0,1,2,3], [1,4,5,2]   | polygons[0] | overlap at an edge
            ', [0,0,5], [8,0,5], [4,3,5]' | [0,1,2,3], [1,4,5,2], [6,7,8] | polygons[2] | island
            """)
    void aFlawIsMendedAndNamed(String vertices, String polygons, String place, String words) {
        String yaml = mesh(vertices, polygons);
        Terrain terrain = level(yaml).terrain(0.5);
        Path path = path(terrain, at(1, 2, 0), at(7.5, 2, 0));

        assertThat(warnings(yaml)).singleElement().satisfies(warning -> {
            assertThat(warning.path()).isEqualTo("navmesh." + place);
            assertThat(warning.message()).contains(words);
        });
        assertThat(path.size()).isOne();
        walk(terrain, at(1, 2, 0), path);
    }

    @Test
    void aRampThatBranchesFromAnEdgeIsReachedByAStep() {
        Terrain terrain = level(mesh(", [7,0,3], [7,4,3]", "[0,1,2,3], [1,4,5,2], [1,6,7,2]"))
                .terrain(0.5);

        Path up = path(terrain, at(1, 2, 0), at(6.5, 2, 2.5));

        assertThat(up.size()).isEqualTo(3);
        assertThat(terrain.linkBetween(up.x(0), up.y(0), up.z(0), up.x(1), up.y(1), up.z(1)))
                .isNotNull();
        assertThat(terrain.canWalk(1, 2, 0, 7, 2, 0)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''          | [0,1,2], [1,4,6]     | navmesh.polygons[1] | polygon 1 names vertex 6, but they are numbered 0 to 5
            ''          | [0,1,-1]             | navmesh.polygons[0] | names vertex -1
            ''          | [0,1,2], []          | navmesh.polygons[1] | polygon 1 has fewer than 3 vertices
            ', [3,1,0]' | [1,4,5], [0,1,2,3,6] | navmesh.polygons[1] | polygon 1 is not convex
            ''          | [0,1,3,2]            | navmesh.polygons[0] | is not convex
            ''          | [0,1,4]              | navmesh.polygons    | no polygon covers any ground
            ', [3,1]'   | [0,1,2]              | navmesh.vertices[6] | expected [x, y, z] but found a list of 2
            """)
    void aFaultIsRefusedByIndex(String vertices, String polygons, String place, String words) {
        assertRefused(mesh(vertices, polygons), place, words);
    }

    @Test
    void aLevelHasEitherWallsOrHeights() {
        assertRefused(Meshes.BRIDGE + "walls: [[{x: 0, y: 0}, {x: 1, y: 0}, {x: 0, y: 1}]]", "walls", "has no 'walls'");
        assertRefused(Meshes.BRIDGE + "tiles: {rows: ['#']}", "tiles", "has no 'tiles'");
        assertRefused("links: [{name: a, from: {x: 0, y: 0, z: 1}, to: {x: 1, y: 0}}]", "links[0]", "'navmesh'");
    }

    private static void assertRefused(String yaml, String place, String words) {
        assertThatThrownBy(() -> read(yaml))
                .isInstanceOfSatisfying(
                        InvalidDocumentException.class,
                        refused -> assertThat(refused.faults()).singleElement().satisfies(fault -> {
                            assertThat(fault.path()).isEqualTo(place);
                            assertThat(fault.message()).contains(words);
                        }));
    }
}
