package dev.throng.bench;

import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.spec.CombatSpec;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes worlds with walls and no agents. */
public final class Levels {
    public static final int TICK_RATE = 30;

    private static final int MOST_AGENTS = 2_000_000;

    private Levels() {}

    /** {@code document} is a world's, in YAML. */
    public static WorldSpec read(String document, Collection<String> archetypes) {
        return WorldReader.read(Format.YAML.parseAsWritten(document, Limits.DEFAULT), null, archetypes, Limits.DEFAULT);
    }

    /** A square from the origin, on the manual clock. */
    public static WorldSpec square(String name, double side, int walls, Random random, boolean durable) {
        return new WorldSpec(
                name,
                "",
                1,
                TICK_RATE,
                ClockMode.MANUAL,
                false,
                durable,
                true,
                MOST_AGENTS,
                LevelSpec.ofWalls(
                        new Bounds(Vec.ZERO, new Vec(side, side)),
                        Stream.generate(() -> wall(side, random)).limit(walls).toList()),
                CombatSpec.DEFAULT,
                List.of(),
                null);
    }

    /** A bar 4 to 16 long and 1 thick, at any angle. */
    private static List<Vec> wall(double side, Random random) {
        double x = random.nextDouble(side);
        double y = random.nextDouble(side);
        double length = random.nextDouble(4, 16);
        double angle = random.nextDouble(Math.PI);
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        return List.of(
                new Vec(x, y),
                new Vec(x + length * cos, y + length * sin),
                new Vec(x + length * cos - sin, y + length * sin + cos),
                new Vec(x - sin, y + cos));
    }
}
