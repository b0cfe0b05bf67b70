package dev.throng.importer.mesh;

import dev.throng.engine.document.Value;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.importer.value.Values;
import dev.throng.importer.value.YamlText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/** Vertices in Throng's axes and units, and polygons on them, as they are gathered. */
final class MeshDraft {
    /** Lengths are printed to four places. */
    private static final double PARTS_OF_A_UNIT = 10_000;

    final List<Vec> vertices = new ArrayList<>();
    final List<int[]> polygons = new ArrayList<>();

    static Vec scaled(Vec point, double scale) {
        return new Vec(rounded(point.x() * scale), rounded(point.y() * scale), rounded(point.zOr(0) * scale));
    }

    static double rounded(double length) {
        return Math.rint(length * PARTS_OF_A_UNIT) / PARTS_OF_A_UNIT + 0.0;
    }

    void addAll(MeshDraft other) {
        int first = vertices.size();
        vertices.addAll(other.vertices);
        other.polygons.forEach(polygon ->
                polygons.add(IntStream.of(polygon).map(index -> first + index).toArray()));
    }

    /** Like {@link #addAll}, but it uses the vertices that are here already. */
    void addJoined(MeshDraft other) {
        Map<Vec, Integer> indices = new HashMap<>();
        for (int i = 0; i < vertices.size(); i++) {
            indices.putIfAbsent(vertices.get(i), i);
        }
        for (int[] polygon : other.polygons) {
            polygons.add(IntStream.of(polygon)
                    .map(index -> indices.computeIfAbsent(other.vertices.get(index), vertex -> {
                        vertices.add(vertex);
                        return vertices.size() - 1;
                    }))
                    .toArray());
        }
    }

    Polygons toPolygons() {
        return new Polygons(
                vertices.stream()
                        .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.zOr(0)))
                        .toArray(),
                polygons);
    }

    void write(YamlText yaml, String indent, String polygonsKey) {
        yaml.listBelow(
                indent, "vertices", vertices.stream().map(v -> numbers(DoubleStream.of(v.x(), v.y(), v.zOr(0)))));
        yaml.listBelow(
                indent,
                polygonsKey,
                polygons.stream().map(polygon -> numbers(IntStream.of(polygon).asDoubleStream())));
    }

    private static Value numbers(DoubleStream numbers) {
        return Values.list(numbers.mapToObj(Values::number).toList());
    }

    /** Seen from above. */
    Envelope extent() {
        Envelope extent = new Envelope();
        vertices.forEach(vertex -> extent.expandToInclude(vertex.x(), vertex.y()));
        return extent;
    }
}
