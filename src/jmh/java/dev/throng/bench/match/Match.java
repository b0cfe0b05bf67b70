package dev.throng.bench.match;

import dev.throng.bench.Meshes;
import dev.throng.bench.Programs;
import dev.throng.bench.Samples;
import dev.throng.bench.versus.Build;
import dev.throng.engine.archetype.ArchetypeLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** 20 matches on a mesh that Godot baked. In each, 200 enemies from all over the level hunt four running players. */
public final class Match {
    private static final int WORLDS = 20;

    private Match() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Options options = Options.of(args);
        Optional<Path> mesh = options.mesh() == null ? Meshes.find("dungeon.tres") : Optional.of(options.mesh());
        if (mesh.isEmpty()) {
            return;
        }
        ArchetypeLibrary library = Samples.load("match/*.yaml");
        List<MatchPlan> plans = IntStream.rangeClosed(1, WORLDS)
                .mapToObj(new MatchPlanner(mesh.get(), library)::plan)
                .toList();
        List<Game> games = plans.stream().map(plan -> plan.on(mesh.get())).toList();
        try (Contest contest = new Contest()) {
            if (options.engineOnly()) {
                contest.add(new EngineHost(games, library));
            } else {
                for (Build build : Build.contenders()) {
                    contest.add(new ServerHost(build, List.of(Samples.folder("match")), games));
                }
            }
            if (Programs.isInstalled("godot")) {
                contest.add(new GodotHost(mesh.get(), plans));
            } else {
                System.out.printf("Godot is left out, because godot is not on the PATH.%n%n");
            }
            contest.run(options.warmUpSeconds(), options.turns());
        }
    }
}
