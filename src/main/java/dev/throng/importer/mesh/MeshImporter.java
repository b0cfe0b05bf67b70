package dev.throng.importer.mesh;

import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.spec.LevelWarnings;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.Warning;
import dev.throng.importer.Warnings;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.value.Values;
import dev.throng.importer.value.YamlText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a Godot NavigationMesh or NavigationPolygon, or a scene that holds some, into a world's file. */
public final class MeshImporter {
    static final int MOST_FAULTS = 20;

    /** Leaves room for the number that tells equal names apart. */
    private static final int LONGEST_NAME = 56;

    private MeshImporter() {}

    public static boolean findsMeshIn(GodotFile file) {
        return GodotNavigation.isIn(file);
    }

    /**
     * Converts a file in which it {@linkplain #findsMeshIn finds a mesh}.
     *
     * @param name the world's, which must be a valid name; null to name it after the file
     * @param occluders an OBJ file in the space of the mesh or its scene
     * @param scale multiplies the lengths of both; above 0
     * @throws InvalidDocumentException whose faults have files as their paths
     */
    public static ImportedDocument convert(
            GodotFile file, @Nullable String name, @Nullable Path occluders, double scale) {
        Warnings ofScene = new Warnings();
        GodotNavigation navigation = new GodotNavigation(file, scale, ofScene);
        List<Warning> warnings = new ArrayList<>(ofScene.byLine());
        YamlText yaml = new YamlText();
        yaml.entry("", "name", Values.quoted(name == null ? nameFrom(GodotFile.stem(file.name())) : name));
        if (!navigation.links.isEmpty()) {
            yaml.line("links:");
            navigation.links.forEach(link -> yaml.line("  - " + YamlText.inline(link.toValue())));
        }
        yaml.line("navmesh:");
        navigation.floors.write(yaml, "  ", "polygons");
        if (occluders != null) {
            MeshDraft faces = ObjFile.read(occluders, scale);
            yaml.line("  occluders:");
            faces.write(yaml, "    ", "triangles");
            if (!faces.extent().intersects(navigation.floors.extent())) {
                warnings.add(new Warning(
                        occluders.toString(),
                        "occluders",
                        1,
                        "they lie nowhere near the mesh; export them in its space, with y up"));
            }
        }
        String world = yaml.toString();
        for (Fault mended : LevelWarnings.of(check(world, file, occluders))) {
            warnings.add(new Warning(file.name(), mended.path(), 1, mended.message()));
        }
        return new ImportedDocument(world, warnings);
    }

    static String nameFrom(String text) {
        String name = text.replaceAll("[^A-Za-z0-9_-]+", "_");
        return name.isEmpty() ? "level" : name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    /** Whatever the server would refuse is reported here. */
    private static NavMesh check(String world, GodotFile file, @Nullable Path occluders) {
        try {
            return Objects.requireNonNull(
                    WorldReader.read(Format.YAML.parseAsWritten(world, Limits.DEFAULT), null, List.of(), Limits.DEFAULT)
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
}
