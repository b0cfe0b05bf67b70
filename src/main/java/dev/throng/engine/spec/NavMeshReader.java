package dev.throng.engine.spec;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.space.mesh.MeshCleaner;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.mesh.Triangles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a document describes a navigation mesh. */
final class NavMeshReader {
    /** A polygon's indices, and the value that a fault points at. */
    private record Listed(List<Integer> indices, Value value) {}

    /** The test for convexity takes the square of a polygon's corners. */
    private static final int MOST_CORNERS = 500;

    private static final Type<double[]> VERTEX = sized(whole(Types.list(Types.COORDINATE)), 3, "[x, y, z]")
            .then((list, value, faults) -> new double[] {list.get(0), list.get(1), list.get(2)});
    private static final Type<List<Integer>> INDICES =
            whole(Types.list(Types.integer(Integer.MIN_VALUE, Integer.MAX_VALUE)));

    private static final Property<List<double[]>> VERTICES = Property.required(
            "vertices",
            whole(Types.list(VERTEX, Limits::meshVertices, "mesh-vertices")),
            "Each is x, y and the height z.");
    private static final Property<List<Listed>> POLYGONS = listing(
            "polygons", INDICES, "Each lists its vertices by index, from 0. They are convex, in either winding.");
    private static final Property<List<Listed>> TRIANGLES =
            listing("triangles", sized(INDICES, 3, "three indices"), "Each lists three vertices by index, from 0.");
    private static final Property<Polygons> OCCLUDERS = Property.optional(
            "occluders",
            Shape.of(VERTICES, TRIANGLES)
                    .asFields("occluders")
                    .then((fields, value, faults) -> polygons(fields, TRIANGLES, "triangle", faults)),
            "What blocks sight and projectiles. Without them, these need a straight walk on the mesh.");

    static final Type<NavMesh> TYPE = Shape.of(VERTICES, POLYGONS, OCCLUDERS)
            .asFields("navmesh")
            .then((fields, value, faults) -> mesh(fields, faults));

    private NavMeshReader() {}

    private static @Nullable NavMesh mesh(Fields fields, Faults faults) {
        Polygons floors = polygons(fields, POLYGONS, "polygon", faults);
        if (floors == null) {
            return null;
        }
        Optional<MeshCleaner.Rejection> rejection = MeshCleaner.check(floors);
        if (rejection.isPresent()) {
            int polygon = rejection.get().polygon();
            faults.error(
                    polygon == Triangles.NONE
                            ? fields.placeOf(POLYGONS)
                            : fields.get(POLYGONS).get(polygon).value().place(),
                    rejection.get().reason());
            return null;
        }
        return new NavMesh(floors, fields.find(OCCLUDERS));
    }

    private static @Nullable Polygons polygons(Fields fields, Property<List<Listed>> key, String noun, Faults faults) {
        List<Listed> listed = fields.get(key);
        Polygons polygons = new Polygons(
                fields.get(VERTICES).stream().flatMapToDouble(Arrays::stream).toArray(),
                listed.stream()
                        .map(each -> each.indices().stream()
                                .mapToInt(Integer::intValue)
                                .toArray())
                        .toList());
        int limit = faults.limits().meshTriangles();
        if (polygons.triangles() > limit) {
            faults.error(
                    fields.placeOf(key),
                    String.format(
                            Locale.ROOT,
                            "they make %,d triangles: %s",
                            polygons.triangles(),
                            Limits.past(limit, "triangles", "mesh-triangles")));
            return null;
        }
        boolean isSound = true;
        for (int i = 0; i < listed.size(); i++) {
            Optional<String> fault = listed.get(i).indices().size() > MOST_CORNERS
                    ? Optional.of("has more than " + MOST_CORNERS + " vertices; split it")
                    : polygons.faultOf(i);
            if (fault.isPresent()) {
                faults.error(listed.get(i).value().place(), noun + " " + i + " " + fault.get());
                isSound = false;
            }
        }
        return isSound ? polygons : null;
    }

    private static Property<List<Listed>> listing(String key, Type<List<Integer>> indices, String meaning) {
        Type<Listed> item = indices.then((list, value, faults) -> new Listed(list, value));
        return Property.required(key, whole(Types.list(item, Limits::meshTriangles, "mesh-triangles")), meaning);
    }

    /** Gives up on a list with a faulty item, because the rest would have other indices. */
    private static <T> Type<List<T>> whole(Type<List<T>> list) {
        return list.then((items, value, faults) ->
                items.size() == ((Value.Items) value).items().size() ? items : null);
    }

    private static <T> Type<List<T>> sized(Type<List<T>> list, int size, String wanted) {
        return new Type<>(
                        list.name(),
                        list.schema().deepCopy().put("minItems", size).put("maxItems", size),
                        list.reader())
                .then((items, value, faults) -> {
                    if (items.size() != size) {
                        faults.error(value.place(), "expected " + wanted + " but found a list of " + items.size());
                    }
                    return items.size() == size ? items : null;
                });
    }
}
