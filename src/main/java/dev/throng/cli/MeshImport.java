package dev.throng.cli;

import dev.throng.engine.document.Limits;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.limbo.LimboImporter;
import dev.throng.importer.mesh.MeshImporter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of {@code import} that turns a Godot navigation mesh into a world. */
final class MeshImport {
    static final List<String> OPTIONS = List.of("--occluders", "--scale", "--name");

    @Option(
            names = "--occluders",
            paramLabel = "LEVEL.obj",
            description = "The geometry of a mesh's level, with y up, which blocks sight and projectiles.")
    private @Nullable Path occluders;

    /** A scene that also runs a behavior tree stands for the tree, unless an option asks for its mesh. */
    static boolean takes(GodotFile file, boolean isAskedFor) {
        return (isAskedFor || !LimboImporter.findsTreeIn(file)) && MeshImporter.findsMeshIn(file);
    }

    ImportedDocument convert(GodotFile file, @Nullable String name, double scale) {
        return name == null
                ? MeshImporter.convert(file, occluders, scale, Limits.DEFAULT)
                : MeshImporter.convert(file, name, occluders, scale, Limits.DEFAULT);
    }
}
