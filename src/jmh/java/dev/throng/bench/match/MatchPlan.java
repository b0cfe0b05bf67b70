package dev.throng.bench.match;

import dev.throng.bench.Meshes;
import dev.throng.engine.space.Vec;
import java.nio.file.Path;
import java.util.List;

/** Where the enemies of one match start, and how its players run. */
record MatchPlan(int seed, List<Vec> enemies, List<Lap> players) {
    static final String ENEMY = "raider";

    Game on(Path mesh) {
        String name = "match" + seed;
        StringBuilder document = new StringBuilder(Meshes.world(mesh, name));
        document.append("seed: %s\nclock: manual\ndurable: false\nspawns:\n".formatted(seed));
        for (Vec at : enemies) {
            document.append("  - {archetype: %s, position: {x: %s, y: %s, z: %s}}\n"
                    .formatted(ENEMY, at.x(), at.y(), at.zOr(0)));
        }
        return new Game(name, document.toString(), players);
    }
}
