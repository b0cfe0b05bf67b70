package dev.throng.importer.mesh;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.spec.LevelWarnings;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.Warning;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a Godot NavigationMesh or NavigationPolygon, or a scene that holds some, into a world's file. */
public final class MeshImporter {
    private static final int WIDTH = 120;
    static final int MOST_FAULTS = 20;

    /** Leaves room for the number that tells equal names apart. */
    private static final int LONGEST_NAME = 56;

    /** The world is YAML that the world's reader has accepted. */
    public record ImportedMesh(String world, List<Warning> warnings) {}

    private MeshImporter() {}

    public static boolean findsMeshIn(GodotFile file) {
        return GodotNavigation.isIn(file);
    }

    /** Names the world after the file. */
    public static ImportedMesh convert(GodotFile file, @Nullable Path occluders, double scale, Limits limits) {
        return convert(file, nameFrom(GodotFile.stem(file.name())), occluders, scale, limits);
    }

    /**
     * Converts a file in which it {@linkplain #findsMeshIn finds a mesh}.
     *
     * @param name the world's, which must be a valid name
     * @param occluders an OBJ file in the space of the mesh or its scene
     * @param scale multiplies the lengths of both; above 0
     * @throws InvalidDocumentException whose faults have files as their paths
     */
    public static ImportedMesh convert(
            GodotFile file, String name, @Nullable Path occluders, double scale, Limits limits) {
        Warnings ofScene = new Warnings();
        GodotNavigation navigation = new GodotNavigation(file, scale, ofScene);
        List<Warning> warnings = new ArrayList<>(ofScene.list());
        StringBuilder world = new StringBuilder("name: \"" + name + "\"\n");
        world.append(navigation.links.isEmpty() ? "" : "links:\n");
        navigation.links.forEach(
                link -> world.append("  - ").append(link.toYaml()).append('\n'));
        world.append("navmesh:\n");
        write(world, "  ", navigation.floors, "polygons");
        if (occluders != null) {
            MeshDraft faces = ObjFile.read(occluders, scale);
            world.append("  occluders:\n");
            write(world, "    ", faces, "triangles");
            if (!faces.extent().intersects(navigation.floors.extent())) {
                warnings.add(new Warning(
                        occluders.toString(),
                        "occluders",
                        1,
                        "they lie nowhere near the mesh; export them in its space, with y up"));
            }
        }
        for (Fault mended : LevelWarnings.of(check(world.toString(), file, occluders, limits))) {
            warnings.add(new Warning(file.name(), mended.path(), 1, mended.message()));
        }
        return new ImportedMesh(world.toString(), warnings);
    }

    static String nameFrom(String text) {
        String name = text.replaceAll("[^A-Za-z0-9_-]+", "_");
        return name.isEmpty() ? "level" : name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    /** Whatever the server would refuse is reported here. */
    private static NavMesh check(String world, GodotFile file, @Nullable Path occluders, Limits limits) {
        try {
            return Objects.requireNonNull(
                    WorldReader.read(Format.YAML.parseAsWritten(world, limits), null, List.of(), limits)
                            .level()
                            .navmesh());
        } catch (InvalidDocumentException refused) {
            throw new InvalidDocumentException(refused.faults().stream()
                    .limit(MOST_FAULTS)
                    .map(fault -> new Fault(
                            fault.path().startsWith("navmesh.occluders") ? String.valueOf(occluders) : file.name(),
                            1,
                            fault.path() + ": " + fault.message()))
                    .toList());
        }
    }

    private static void write(StringBuilder world, String indent, MeshDraft mesh, String key) {
        list(
                world,
                indent,
                "vertices",
                mesh.vertices.stream()
                        .map(v -> "[" + Types.spell(v.x()) + ", " + Types.spell(v.y()) + ", " + Types.spell(v.zOr(0))
                                + "]"));
        list(world, indent, key, mesh.polygons.stream().map(Arrays::toString));
    }

    private static void list(StringBuilder world, String indent, String key, Stream<String> items) {
        world.append(indent).append(key).append(": [");
        int column = WIDTH;
        for (String item : items.toList()) {
            if (column + item.length() + 2 > WIDTH) {
                world.append('\n').append(indent).append(' ');
                column = indent.length() + 1;
            }
            world.append(' ').append(item).append(',');
            column += item.length() + 2;
        }
        world.setCharAt(world.length() - 1, ']');
        world.append('\n');
    }
}
