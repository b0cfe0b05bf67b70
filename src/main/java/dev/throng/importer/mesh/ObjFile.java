package dev.throng.importer.mesh;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Vec;
import dev.throng.importer.godot.GodotFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Reads the faces of a Wavefront OBJ file, whose y is up, as triangles. */
final class ObjFile {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h\\uFEFF]+");
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private final MeshDraft draft = new MeshDraft();
    private final String file;
    private final double scale;
    private int line;

    private ObjFile(String file, double scale) {
        this.file = file;
        this.scale = scale;
    }

    static MeshDraft read(Path path, double scale) {
        ObjFile obj = new ObjFile(path.toString(), scale);
        obj.read(new String(GodotFile.bytesOf(obj.file, path), StandardCharsets.UTF_8)
                .lines()
                .toList());
        if (obj.draft.polygons.isEmpty()) {
            throw GodotFile.fault(obj.file, 1, "it has no faces; is it a Wavefront OBJ file in UTF-8?");
        }
        return obj.draft;
    }

    private void read(List<String> lines) {
        StringBuilder statement = new StringBuilder();
        for (String text : lines) {
            line++;
            statement.append(
                    BLANKS.matcher(text.split("#", 2)[0]).replaceAll(" ").strip());
            if (!statement.isEmpty() && statement.charAt(statement.length() - 1) == '\\') {
                statement.setCharAt(statement.length() - 1, ' ');
                continue;
            }
            List<String> words = BLANKS.splitAsStream(statement).toList();
            statement.setLength(0);
            String keyword = words.isEmpty() ? "" : Spelling.keyword(words.get(0));
            if (keyword.equals("v")) {
                addVertex(words);
            } else if (keyword.equals("f")) {
                addFace(words.stream().skip(1).mapToInt(this::indexOf).toArray());
            }
        }
    }

    private void addVertex(List<String> words) {
        if (words.size() < 4) {
            throw fault("a vertex needs x, y and z");
        }
        draft.vertices.add(
                MeshDraft.scaled(new Vec(number(words.get(1)), number(words.get(3)), number(words.get(2))), scale));
    }

    private double number(String word) {
        Double number = Types.parseNumber(word);
        if (number == null || Math.abs(number) > Types.LARGEST) {
            throw fault("expected a coordinate such as 1.5 but found " + Spelling.quote(word));
        }
        return number;
    }

    /** A corner is "v", "v/vt", "v//vn" or "v/vt/vn". It counts from 1, or if negative back from the last vertex. */
    private int indexOf(String corner) {
        Double written = Types.parseNumber(corner.split("/", 2)[0]);
        int known = draft.vertices.size();
        if (written == null || written != written.intValue() || written == 0 || Math.abs(written) > known) {
            throw fault(Spelling.quote(corner) + " names none of the " + known + " vertices above it");
        }
        return written < 0 ? known + written.intValue() : written.intValue() - 1;
    }

    private void addFace(int[] corners) {
        if (corners.length < 3) {
            throw fault("a face needs 3 vertices or more");
        }
        Polygon outline = corners.length == 3 ? null : flattened(corners);
        if (outline == null || !outline.isValid()) {
            for (int i = 2; i < corners.length; i++) {
                draft.polygons.add(new int[] {corners[0], corners[i - 1], corners[i]});
            }
            return;
        }
        // A fan would close the doorway of a wall that is one concave face.
        Geometry triangles = PolygonTriangulator.triangulate(outline);
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            Coordinate[] points = triangles.getGeometryN(i).getCoordinates();
            draft.polygons.add(IntStream.range(0, 3).map(k -> (int) points[k].z).toArray());
        }
    }

    /** The face along the axis from which it looks largest, with each corner's index as its z. */
    private Polygon flattened(int[] corners) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> GEOMETRY.createPolygon(IntStream.rangeClosed(0, corners.length)
                        .mapToObj(i -> seenAlong(axis, corners[i % corners.length]))
                        .toArray(Coordinate[]::new)))
                .max(Comparator.comparingDouble(Polygon::getArea))
                .orElseThrow();
    }

    private Coordinate seenAlong(int axis, int index) {
        Vec vertex = draft.vertices.get(index);
        return new Coordinate(axis == 0 ? vertex.y() : vertex.x(), axis == 2 ? vertex.y() : vertex.zOr(0), index);
    }

    private InvalidDocumentException fault(String message) {
        return GodotFile.fault(file, line, message);
    }
}
