package dev.throng.cli;

import dev.throng.importer.ImportedDocument;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.mesh.MeshImporter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of {@link Import} for a Godot navigation mesh. */
final class MeshImport {
    static final List<String> OPTIONS = List.of("--occluders", "--scale", "--name");

    @Option(
            names = "--occluders",
            paramLabel = "LEVEL.obj",
            description = "The geometry of a mesh's level, with y up, which blocks sight and projectiles.")
    private @Nullable Path occluders;

    ImportedDocument convert(GodotFile file, @Nullable String name, double scale) {
        return MeshImporter.convert(file, name, occluders, scale);
    }
}
