package dev.throng.engine.navigation;

import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.spec.LevelSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a level with floors has beyond its {@link LevelSection}, which it follows: the mesh, and every height. */
public final class MeshSection {
    public static final SectionType TYPE = SectionType.optional("navmesh", 1);

    private MeshSection() {}

    /** Null for a flat level. */
    public static @Nullable SavedSection save(LevelSpec level) {
        NavMesh mesh = level.navmesh();
        return mesh == null
                ? null
                : new SavedSection(TYPE, out -> {
                    out.putList(
                            Stream.concat(Stream.of(mesh.floors()), Stream.ofNullable(mesh.occluders()))
                                    .toList(),
                            polygons -> putPolygons(polygons, out));
                    for (Obstacle obstacle : level.obstacles()) {
                        putHeights(obstacle.points(), out);
                        out.putDouble(obstacle.height());
                    }
                    for (Region region : level.regions()) {
                        for (List<Vec> polygon : region.area()) {
                            putHeights(polygon, out);
                        }
                        out.putDouble(region.height());
                    }
                    for (Link link : level.links()) {
                        putHeights(List.of(link.from(), link.to()), out);
                    }
                });
    }

    /** Adds them to the level as it is seen from above. */
    static LevelSpec read(Decoder in, LevelSpec flat) throws IOException {
        List<Polygons> parts = in.getList(() -> getPolygons(in));
        List<Obstacle> obstacles = new ArrayList<>();
        for (Obstacle each : flat.obstacles()) {
            obstacles.add(
                    new Obstacle(each.name(), raise(each.points(), in), each.blocks(), each.enabled(), in.getDouble()));
        }
        List<Region> regions = new ArrayList<>();
        for (Region each : flat.regions()) {
            List<List<Vec>> area = new ArrayList<>();
            for (List<Vec> polygon : each.area()) {
                area.add(raise(polygon, in));
            }
            regions.add(new Region(each.name(), area, each.speedScale(), each.cost(), each.events(), in.getDouble()));
        }
        List<Link> links = new ArrayList<>();
        for (Link each : flat.links()) {
            List<Vec> ends = raise(List.of(each.from(), each.to()), in);
            links.add(each.withEnds(ends.get(0), ends.get(1)));
        }
        NavMesh mesh = new NavMesh(parts.get(0), parts.size() > 1 ? parts.get(1) : null);
        return new LevelSpec(flat.bounds(), flat.walls(), obstacles, regions, links, null, mesh);
    }

    private static void putHeights(List<Vec> points, Encoder out) throws IOException {
        for (Vec point : points) {
            out.putList(Stream.ofNullable(point.z()).toList(), out::putDouble);
        }
    }

    private static List<Vec> raise(List<Vec> points, Decoder in) throws IOException {
        List<Vec> raised = new ArrayList<>();
        for (Vec point : points) {
            raised.add(new Vec(
                    point.x(),
                    point.y(),
                    in.getList(in::getDouble).stream().findFirst().orElse(null)));
        }
        return raised;
    }

    private static void putPolygons(Polygons polygons, Encoder out) throws IOException {
        out.putInt(3 * polygons.vertices());
        for (int i = 0; i < polygons.vertices(); i++) {
            out.putDouble(polygons.x(i));
            out.putDouble(polygons.y(i));
            out.putDouble(polygons.z(i));
        }
        out.putInt(polygons.count());
        for (int i = 0; i < polygons.count(); i++) {
            out.putList(IntStream.of(polygons.polygon(i)).boxed().toList(), out::putInt);
        }
    }

    private static Polygons getPolygons(Decoder in) throws IOException {
        Polygons polygons = new Polygons(
                in.getList(in::getDouble).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray(),
                in.getList(() -> in.getList(in::getInt).stream()
                        .mapToInt(Integer::intValue)
                        .toArray()));
        if (IntStream.range(0, polygons.count())
                .anyMatch(i -> polygons.faultOf(i).isPresent())) {
            throw Decoder.damaged("its navmesh has a faulty polygon");
        }
        return polygons;
    }
}
