package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.spec.LevelSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes whose triangles have boxes that all overlap. Each costs about its size, or is refused. */
class AwkwardMeshesTest {
    /** Each triangle has vertices of its own, as x, y and z. */
    private static Polygons mesh(String shape, int count) {
        Random random = new Random(count);
        List<double[]> triangles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double from = 2 * Math.PI * i / count;
            double to = from + Math.PI / count;
            double x = random.nextDouble(30);
            double y = random.nextDouble(30);
            triangles.add(
                    switch (shape) {
                        case "strips" -> new double[] {i, 0, 0, i + 0.5, 0, 0, i + count, count, 0};
                        case "spokes" ->
                            new double[] {
                                0,
                                0,
                                0,
                                count * Math.cos(from),
                                count * Math.sin(from),
                                0,
                                count * Math.cos(to),
                                count * Math.sin(to),
                                0
                            };
                        case "storeys" -> new double[] {0, 0, i, 9, 0, i, 0, 9, i};
                        case "ramps" -> new double[] {0, 0, i, 9, 0, i, 0, 9, i + count};
                        case "flaps" -> new double[] {0, 0, 0, 9, 0, 0, 5, 5, i};
                        case "book" -> new double[] {0, 0, 0, 9, 0, 0, 5, i % 2 == 0 ? 5 : -5, i};
                        case "shifted" -> new double[] {i / 10.0, 0, 0, i / 10.0 + count, 0, 0, i / 10.0, 9, 0};
                        case "scattered" ->
                            new double[] {x, y, random.nextDouble(2), x + 0.5, y, 0, random.nextDouble(30), y + 15, 1};
                        default -> throw new IllegalArgumentException(shape);
                    });
        }
        return new Polygons(
                triangles.stream().flatMapToDouble(Arrays::stream).toArray(),
                IntStream.range(0, count)
                        .mapToObj(i -> new int[] {3 * i, 3 * i + 1, 3 * i + 2})
                        .toList());
    }

    private static Triangles welded(Polygons polygons) {
        Triangles mesh = new Triangles();
        int[] first = Welder.firstAtSamePlace(polygons);
        IntStream.range(0, first.length).forEach(i -> mesh.addVertex(polygons.x(i), polygons.y(i), polygons.z(i)));
        IntStream.range(0, polygons.count()).forEach(i -> mesh.add(first[3 * i], first[3 * i + 1], first[3 * i + 2]));
        return mesh;
    }

    private static String yaml(Polygons mesh) {
        return "navmesh: {vertices: %s, polygons: %s}"
                .formatted(
                        IntStream.range(0, mesh.vertices())
                                .mapToObj(i -> List.of(mesh.x(i), mesh.y(i), mesh.z(i)))
                                .toList(),
                        IntStream.range(0, mesh.count())
                                .mapToObj(i -> Arrays.toString(mesh.polygon(i)))
                                .toList());
    }

    private static long junctionSteps(Polygons polygons) {
        Triangles mesh = welded(polygons);
        JunctionSearch search = new JunctionSearch(polygons, mesh, new BitSet());
        IntStream.range(0, 3 * mesh.count()).forEach(search::vertexOn);
        return search.steps();
    }

    @ParameterizedTest
    @ValueSource(strings = {"strips", "spokes", "storeys", "ramps", "flaps"})
    void theSearchForJunctionsGrowsAsNLogN(String shape) {
        Polygons large = mesh(shape, 6000);

        assertThat(junctionSteps(large)).isLessThan(20 * junctionSteps(mesh(shape, 600)));
        assertThat(MeshCleaner.check(large)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 301, 302})
    void theSearchMissesNoVertexNearAnEdge(int count) {
        Polygons mesh = mesh("scattered", count);
        Triangles triangles = welded(mesh);
        VertexTree tree =
                new VertexTree(mesh, IntStream.range(0, mesh.vertices()).toArray());
        int near = 0;
        for (int edge = 0; edge < 3 * count; edge++) {
            int end = Triangles.next(edge);
            BitSet found = new BitSet();
            tree.searchAlong(triangles.origin(edge), triangles.origin(end), found::set);
            for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
                double share = triangles.shareNearest(edge, mesh.x(vertex), mesh.y(vertex));
                double z = triangles.z(edge) + (triangles.z(end) - triangles.z(edge)) * share;
                if (share > 0
                        && share < 1
                        && Math.abs(triangles.side(edge, mesh.x(vertex), mesh.y(vertex)))
                                < Welder.GAP * triangles.length(edge)
                        && Math.abs(mesh.z(vertex) - z) < Welder.RISE) {
                    assertThat(found.get(vertex)).as("%d on %d", vertex, edge).isTrue();
                    near++;
                }
            }
        }
        assertThat(near).isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({"strips, 6000, 40", "spokes, 6000, 40", "scattered, 1000, 1000"})
    void aTriangleIsFoundAmongFewOthers(String shape, int count, int mostTested) {
        Triangles mesh = welded(mesh(shape, count));
        TriangleTree tree = new TriangleTree(mesh);
        long tested = 0;
        for (int edge = 0; edge < 3 * count; edge += 7) {
            double x = mesh.towardCentreX(edge / 3, mesh.x(edge), 0.5);
            double y = mesh.towardCentreY(edge / 3, mesh.y(edge), 0.5);
            BitSet at = new BitSet();
            for (int leaf = TriangleTree.END; (leaf = tree.nextAt(leaf, x, y)) != TriangleTree.END; ) {
                at.set(tree.item(leaf));
                for (int node = leaf; node > 0 && tree.item(leaf) == edge / 3; node /= 2) {
                    assertThat(tree.squareTo(node, x + 3, y - 4, 0, 0)).isLessThanOrEqualTo(25);
                }
            }
            BitSet along = new BitSet();
            for (int leaf = TriangleTree.END;
                    (leaf = tree.nextAlong(leaf, x - 1, y + 1, x + 1, y - 1, 0, -9, 9)) != TriangleTree.END; ) {
                along.set(tree.item(leaf));
            }
            assertThat(at.get(edge / 3) && along.get(edge / 3)).isTrue();
            tested += at.cardinality();
        }
        assertThat(tested / (3 * count / 7)).isLessThan(mostTested);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            book    | 1000 | 998 parts of the mesh
            shifted | 150  | too many corners lie on or beside the sides
            """)
    void whatWouldCostItsSquareIsRefusedByIndex(String shape, int count, String words) {
        assertThatThrownBy(() -> Meshes.read(yaml(mesh(shape, count))))
                .isInstanceOfSatisfying(
                        InvalidDocumentException.class,
                        refused -> assertThat(refused.faults()).singleElement().satisfies(fault -> {
                            assertThat(fault.path()).matches("navmesh.polygons\\[\\d+]");
                            assertThat(fault.message()).contains(words);
                        }));
    }

    @Test
    void theLimitOnBranchesIsExact() {
        assertThat(MeshCleaner.check(mesh("book", MeshCleaner.MOST_BRANCHES + 2)))
                .isEmpty();
        assertThat(MeshCleaner.check(mesh("book", MeshCleaner.MOST_BRANCHES + 3)))
                .hasValueSatisfying(rejection -> assertThat(rejection.polygon()).isNotEqualTo(NONE));
    }

    @Test
    void aPolygonHasAtMost500Corners() {
        assertThat(Meshes.read(yaml(disc(500))).navmesh()).isNotNull();
        assertThatThrownBy(() -> Meshes.read(yaml(disc(501))))
                .hasMessageContaining("polygon 0 has more than 500 vertices");
    }

    private static Polygons disc(int corners) {
        return new Polygons(
                IntStream.range(0, corners)
                        .mapToDouble(i -> 2 * Math.PI * i / corners)
                        .flatMap(angle -> Arrays.stream(new double[] {90 * Math.cos(angle), 90 * Math.sin(angle), 0}))
                        .toArray(),
                List.of(IntStream.range(0, corners).toArray()));
    }

    @Test
    void aStoredMeshOpensThoughANewOneWouldBeRefused() {
        for (Polygons floors : List.of(mesh("book", 300), mesh("shifted", 150), disc(501))) {
            NavMesh navmesh = new NavMesh(floors, null);
            Arena arena = new Arena(Meshes.BRIDGE);
            arena.world()
                    .apply(new ReplaceLevelCommand(
                            new LevelSpec(null, List.of(), List.of(), List.of(), List.of(), null, navmesh)));

            arena.saveAndRestore();

            assertThat(arena.world().level().plan().navmesh()).isEqualTo(navmesh);
        }
    }
}
