package dev.throng.engine.combat.projectile;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;

/**
 * Asks the level what stops a projectile. A level with floors wants places on the ground, and a projectile's are taken
 * to be as far beneath it as its shooter's feet are beneath its eyes. It belongs to one thread.
 */
final class Trajectories {
    /** For a projectile whose shooter has gone, or that had none. */
    private static final double USUAL_EYE_HEIGHT = 1.5;

    private final Level level;
    private final Population population;
    private final Point start = new Point();
    private final Point end = new Point();

    Trajectories(Environment environment) {
        level = environment.level();
        population = environment.population();
    }

    /** Whether it gets from one point to another. If not, {@code to} is moved to where it stops. */
    boolean cast(long source, Point from, Point to) {
        if (!population.hasFloors()) {
            return level.cast(Blocks.PROJECTILES, from, to);
        }
        double eyes = eyeHeightOf(source);
        start.set(from.x, from.y, from.z - eyes);
        end.set(to.x, to.y, to.z - eyes);
        boolean isClear = level.cast(Blocks.PROJECTILES, start, end, eyes);
        if (!isClear) {
            to.set(end.x, end.y, end.z + eyes);
        }
        return isClear;
    }

    /** Whether a floor lies between a projectile and a body that it touches. */
    boolean isAcrossFloor(long source, Point from, long body) {
        if (!population.hasFloors()) {
            return false;
        }
        double eyes = eyeHeightOf(source);
        start.set(from.x, from.y, from.z - eyes);
        end.set(population.x(body), population.y(body), population.z(body));
        return Math.abs(end.z - start.z) >= population.type(body).headroom() / 2
                && !level.cast(Blocks.PROJECTILES, start, end, eyes);
    }

    private double eyeHeightOf(long source) {
        long shooter = population.roster().find(source);
        return shooter == Refs.NONE
                ? USUAL_EYE_HEIGHT
                : population.type(shooter).eyeHeight();
    }
}
