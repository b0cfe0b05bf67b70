package dev.throng.bench;

import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.mesh.MeshImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Finds the sample meshes, which are not in this repository. */
public final class Meshes {
    private static final Path FOLDER =
            Path.of(Objects.requireNonNullElse(System.getenv("NAVMESH_SAMPLES"), "../shared/levels/navmesh"));

    private Meshes() {}

    /** In the folder of samples. Prints why the benchmark is skipped if the file is missing. */
    public static Optional<Path> find(String name) {
        Path file = FOLDER.resolve(name).toAbsolutePath().normalize();
        if (Files.exists(file)) {
            return Optional.of(file);
        }
        System.out.printf("Skipped: %s is missing. Set NAVMESH_SAMPLES to a folder with %s.%n", file, name);
        return Optional.empty();
    }

    /** A world's document in YAML, to which more keys can be appended. */
    public static String world(Path mesh, String name) {
        return MeshImporter.convert(GodotFile.read(mesh), name, null, 1).yaml() + "tick_rate: " + Levels.TICK_RATE
                + "\n";
    }
}
