package dev.throng.bench.match;

import dev.throng.bench.Samples;
import dev.throng.bench.versus.Build;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** 200 copies of the sample dungeon. In each, a player circles in every one of the four rooms that have monsters. */
public final class Dungeons {
    private static final int WORLDS = 200;

    /** Slower than the monsters, so that the players stay in the fight. */
    private static final double PLAYER_SPEED = 2;

    /** Round the marksmen, the thugs, the jailer and the watchman. */
    private static final List<Bounds> CIRCUITS = List.of(
            new Bounds(new Vec(35, 4), new Vec(52, 12)),
            new Bounds(new Vec(59, 4), new Vec(71, 12)),
            new Bounds(new Vec(34, 23), new Vec(52, 27)),
            new Bounds(new Vec(59, 21), new Vec(71, 29)));

    private Dungeons() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Options options = Options.of(args);
        try (Contest contest = new Contest()) {
            if (options.engineOnly()) {
                contest.add(new EngineHost(
                        games(Samples.folder("samples")),
                        Samples.load("samples/archetypes/*.yaml", "match/hero.yaml")));
            } else {
                List<Build> builds = Build.contenders();
                // All play the other commit's files, which a later build can read too.
                Build oldest = builds.get(builds.size() - 1);
                List<Path> archetypes = List.of(oldest.archetypes(), Samples.folder("match"));
                for (Build build : builds) {
                    contest.add(new ServerHost(build, archetypes, games(oldest.config())));
                }
            }
            contest.run(options.warmUpSeconds(), options.turns());
        }
    }

    private static List<Game> games(Path config) throws IOException {
        String level = Files.readString(config.resolve("worlds/dungeon.yaml")).replaceAll("(?m)^(name|seed): .*$", "");
        return IntStream.rangeClosed(1, WORLDS)
                .mapToObj(seed -> {
                    Random random = new Random(seed);
                    String name = "dungeon" + seed;
                    return new Game(
                            name,
                            level + "name: %s\nseed: %s\nclock: manual\ndurable: false\n".formatted(name, seed),
                            CIRCUITS.stream()
                                    .map(circuit -> lap(circuit).fromAnywhere(random))
                                    .toList());
                })
                .toList();
    }

    private static Lap lap(Bounds circuit) {
        Vec min = circuit.min();
        Vec max = circuit.max();
        return Lap.along(List.of(min, new Vec(max.x(), min.y()), max, new Vec(min.x(), max.y()), min), PLAYER_SPEED);
    }
}
