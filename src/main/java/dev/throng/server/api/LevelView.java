package dev.throng.server.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.Tile;
import dev.throng.engine.spec.Tiles;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.LevelQueries;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A level as a reply shows it. Its source has no {@code revision}. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record LevelView(
        @Nullable Long revision,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Bounds bounds,
        List<List<Vec>> walls,
        List<ObstacleView> obstacles,
        List<RegionView> regions,
        List<Link> links,
        @Nullable TilesView tiles,
        @Nullable MeshView navmesh) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record MeshView(
            List<double[]> vertices,
            List<int[]> polygons,
            @Nullable OccludersView occluders) {}

    record OccludersView(List<double[]> vertices, List<int[]> triangles) {}

    /** Only one on a mesh has a {@code height}, as with a region. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ObstacleView(
            String name,
            List<Vec> points,
            boolean enabled,
            List<String> blocks,
            @Nullable Double height) {}

    /** {@code areas} has the polygon of {@code points} and those of its tiles. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record RegionView(
            String name,
            @Nullable List<Vec> points,
            @Nullable List<List<Vec>> areas,
            double speedScale,
            double cost,
            boolean events,
            @Nullable Double height) {}

    /** An entry of the legend is a word or a map, as in a document. */
    record TilesView(double size, Vec origin, List<String> rows, Map<String, Object> legend) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record FloorView(@Nullable String region, Datum.@Nullable Entries spawn) {}

    /** About what a view takes. It copies a mesh, and shares the rest with the world. */
    static long bytesFor(LevelSpec source) {
        NavMesh mesh = source.navmesh();
        return mesh == null ? 0 : bytesFor(mesh.floors()) + bytesFor(mesh.occluders());
    }

    private static long bytesFor(@Nullable Polygons all) {
        return all == null ? 0 : 48L * (all.vertices() + all.triangles());
    }

    /** With its tiles merged or, {@code asSource}, as a {@code PUT} takes it. */
    static LevelView of(LevelQueries level, boolean asSource) {
        LevelSpec source = level.source();
        LevelPlan plan = asSource ? null : level.plan();
        NavMesh mesh = source.navmesh();
        return new LevelView(
                asSource ? null : level.revision(),
                source.bounds(),
                plan == null ? source.walls() : plan.walls(),
                source.obstacles().stream()
                        .map(obstacle -> view(obstacle, mesh != null))
                        .toList(),
                IntStream.range(0, source.regions().size())
                        .mapToObj(i -> view(
                                source.regions().get(i),
                                plan == null ? null : plan.regions().get(i).area(),
                                mesh != null))
                        .toList(),
                source.links().stream()
                        .map(link -> plan == null ? link : link.withCost(link.pathCost()))
                        .toList(),
                source.tiles() == null ? null : view(source.tiles()),
                mesh == null ? null : view(mesh));
    }

    private static ObstacleView view(Obstacle obstacle, boolean hasHeight) {
        List<String> blocks = obstacle.blocks().stream()
                .map(kind -> Spelling.keyword(kind.name()))
                .toList();
        return new ObstacleView(
                obstacle.name(), obstacle.points(), obstacle.enabled(), blocks, hasHeight ? obstacle.height() : null);
    }

    private static RegionView view(Region region, @Nullable List<List<Vec>> areas, boolean hasHeight) {
        List<Vec> points = region.area().isEmpty() ? null : region.area().get(0);
        return new RegionView(
                region.name(),
                points,
                areas,
                region.speedScale(),
                region.cost(),
                region.events(),
                hasHeight ? region.height() : null);
    }

    private static TilesView view(Tiles tiles) {
        Map<String, Object> legend = new TreeMap<>();
        tiles.legend().forEach((symbol, tile) -> legend.put(symbol, view(tile)));
        return new TilesView(tiles.size(), tiles.origin(), tiles.rows(), legend);
    }

    private static Object view(Tile tile) {
        if (tile.wall()) {
            return "wall";
        }
        return tile.equals(Tile.FLOOR) ? "floor" : new FloorView(tile.region(), tile.spawn());
    }

    private static MeshView view(NavMesh mesh) {
        Polygons occluders = mesh.occluders();
        return new MeshView(
                vertices(mesh.floors()),
                polygons(mesh.floors()),
                occluders == null ? null : new OccludersView(vertices(occluders), polygons(occluders)));
    }

    private static List<double[]> vertices(Polygons all) {
        return IntStream.range(0, all.vertices())
                .mapToObj(i -> new double[] {all.x(i), all.y(i), all.z(i)})
                .toList();
    }

    private static List<int[]> polygons(Polygons all) {
        return IntStream.range(0, all.count()).mapToObj(all::polygon).toList();
    }
}
