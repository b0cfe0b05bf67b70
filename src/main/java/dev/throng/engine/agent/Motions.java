package dev.throng.engine.agent;

import dev.throng.engine.space.Point;
import dev.throng.engine.state.Clock;

/**
 * Everybody's facing and velocity, for others to read. An agent may turn or halt while the trees run, so a world with an
 * archetype that asks for them ticks with a copy.
 */
public final class Motions {
    private static final int STRIDE = 4;
    private static final int FACING = 0;
    private static final int VELOCITY_X = 1;
    private static final int VELOCITY_Y = 2;
    private static final int VELOCITY_Z = 3;
    private static final double[] EMPTY = {};
    private static final Clock NO_CLOCK = new Clock(1, 0, 0);

    private final Population population;
    private double[] copy = EMPTY;
    private boolean isFrozen;

    Motions(Population population) {
        this.population = population;
    }

    public double facing(long ref) {
        return read(ref, FACING);
    }

    public void velocity(long ref, Point out) {
        out.set(
                read(ref, VELOCITY_X),
                read(ref, VELOCITY_Y),
                population.hasFloors() ? read(ref, VELOCITY_Z) : Point.NO_Z);
    }

    /** Copies them, before the trees run. */
    public void freeze() {
        int length = population.pageCount() * Page.ROWS * STRIDE;
        if (copy.length < length || copy.length > 2 * length) {
            copy = new double[length + length / 16];
        }
        Body body = new Body(population, NO_CLOCK);
        for (int position = 0; position < population.activePageCount(); position++) {
            int page = population.activePage(position);
            for (long rows = population.activeRows(page); rows != 0; rows &= rows - 1) {
                body.of(population.firstRef(page, rows));
                for (int part = 0; part < STRIDE; part++) {
                    copy[Refs.seat(body.ref()) * STRIDE + part] = partOf(body, part);
                }
            }
        }
        isFrozen = true;
    }

    /** The agents have had their turns. */
    public void thaw() {
        isFrozen = false;
    }

    /** Frees the copy, when no archetype needs it. */
    public void release() {
        copy = EMPTY;
    }

    private double read(long ref, int part) {
        // A dormant body holds still during a tick, but several threads may ask at once.
        return isFrozen && !population.isDormant(ref)
                ? copy[Refs.seat(ref) * STRIDE + part]
                : partOf(new Body(population, NO_CLOCK).of(ref), part);
    }

    private static double partOf(Body body, int part) {
        return switch (part) {
            case FACING -> body.facing();
            case VELOCITY_X -> body.velocityX();
            case VELOCITY_Y -> body.velocityY();
            default -> body.velocityZ();
        };
    }
}
