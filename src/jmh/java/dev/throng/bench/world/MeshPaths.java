package dev.throng.bench.world;

import dev.throng.bench.Godot;
import dev.throng.bench.Meshes;
import dev.throng.bench.Programs;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.spec.WorldReader;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.mesh.MeshImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Paths on meshes that Godot baked, beside Godot's own search if {@code godot} is on the PATH. Each NAME.tres in the
 * folder has its routes in NAME.paths.csv. Both sides get one thread and locate both ends of each route, and each
 * reports its quickest round. No search is shared or remembered.
 */
public final class MeshPaths {
    private static final int WARM_UP_ROUNDS = 500;
    private static final int ROUNDS = 30;

    private MeshPaths() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Table table = new Table("Mesh", "Paths a second", "µs a path", "Steps a path", "Godot's µs", "Times as fast");
        for (String name : List.of("dungeon", "undulating")) {
            Optional<Path> found = Meshes.find(name + ".tres");
            if (found.isEmpty()) {
                continue;
            }
            Path mesh = found.get();
            Path csv = mesh.resolveSibling(name + ".paths.csv");
            List<double[]> routes = Files.readAllLines(csv).stream()
                    .skip(1)
                    .map(row -> Stream.of(row.split(",", -1))
                            .limit(6)
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .toList();
            PathFinder finder = new PathFinder();
            double micros = microsOfThrong(finder, terrainOf(mesh), routes);
            OptionalDouble godot = microsOfGodot(mesh, csv);
            table.row(
                    "%s | %,.0f | %.1f | %d | %s | %s",
                    name,
                    1e6 / micros,
                    micros,
                    finder.steps() / routes.size(),
                    godot.isPresent() ? Math.round(godot.getAsDouble()) : "no godot",
                    godot.isPresent() ? Math.round(10 * godot.getAsDouble() / micros) / 10.0 : "");
        }
    }

    private static Terrain terrainOf(Path mesh) {
        String world = MeshImporter.convert(GodotFile.read(mesh), null, null, 1).yaml();
        return Level.of(WorldReader.read(
                                Format.YAML.parseAsWritten(world, Limits.DEFAULT), null, List.of(), Limits.DEFAULT)
                        .level()
                        .plan())
                .terrain(0.5);
    }

    private static double microsOfThrong(PathFinder finder, Terrain terrain, List<double[]> routes) {
        long quickest = Long.MAX_VALUE;
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            finder.beginTick();
            int found = 0;
            long start = System.nanoTime();
            for (double[] ends : routes) {
                finder.request().between(ends[0], ends[2], ends[1], ends[3], ends[5], ends[4]);
                found += finder.find(terrain, finder.request()) == null ? 0 : 1;
            }
            quickest = round < 0 ? quickest : Math.min(quickest, System.nanoTime() - start);
            if (found == 0) {
                throw new IllegalStateException("no route has a path");
            }
        }
        return quickest / 1e3 / routes.size();
    }

    private static OptionalDouble microsOfGodot(Path mesh, Path csv) throws IOException, InterruptedException {
        if (!Programs.isInstalled("godot")) {
            return OptionalDouble.empty();
        }
        Process godot = Godot.start(Samples.folder("godot-paths"), "paths.gd", mesh, csv, ROUNDS);
        double micros = Double.parseDouble(Godot.answer(godot, "micros "));
        godot.waitFor();
        return OptionalDouble.of(micros);
    }
}
