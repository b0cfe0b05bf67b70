package dev.throng.engine.agent;

import dev.throng.engine.space.Point;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Row;

/**
 * Everybody's facing and velocity, for others to read. They lie in the rows, which change during a tick, so a world
 * with an archetype that asks for them ticks with a copy. Between ticks they are read from the rows.
 */
public final class Motions {

    private static final int FACING = 0;
    private static final int VELOCITY_X = 1;
    private static final int VELOCITY_Y = 2;
    private static final int VELOCITY_Z = 3;
    private static final int[] SLOTS = {Slots.FACING, Slots.VELOCITY_X, Slots.VELOCITY_Y};
    private static final double[] EMPTY = {};
    private static final Clock NO_CLOCK = new Clock(1, 0, 0);

    private final Population population;
    private final Row row = new Row(NO_CLOCK);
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

    /** Copies them, before the agents run. */
    public void freeze() {
        int length = population.pageCount() * Page.ROWS * stride();
        if (copy.length < length || copy.length > 2 * length) {
            copy = new double[length + length / 16];
        }
        for (int position = 0; position < population.activePageCount(); position++) {
            Page page = population.page(population.activePage(position));
            if (page != null) {
                copyRows(page);
            }
        }
        isFrozen = true;
    }

    /** The agents have run. */
    public void thaw() {
        isFrozen = false;
    }

    /** Frees the copy, when no archetype needs it. */
    public void release() {
        copy = EMPTY;
    }

    private void copyRows(Page page) {
        row.open(page.bytes, page.objects);
        for (long rows = page.active(); rows != 0; rows &= rows - 1) {
            int i = Long.numberOfTrailingZeros(rows);
            row.seek(page.type.layout(), i);
            for (int part = 0; part < stride(); part++) {
                copy[(page.number * Page.ROWS + i) * stride() + part] = readRow(row, page, part);
            }
        }
    }

    private double read(long ref, int part) {
        if (isFrozen && !population.isDormant(ref)) {
            return copy[Refs.seat(ref) * stride() + part];
        }
        Page page = population.pageOf(ref);
        // A dormant row holds still during a tick, but several threads may ask at once.
        Row reader = isFrozen ? new Row(NO_CLOCK) : row;
        reader.open(page.bytes, page.objects);
        reader.seek(page.type.layout(), Refs.seat(ref) % Page.ROWS);
        return readRow(reader, page, part);
    }

    private static double readRow(Row row, Page page, int part) {
        return row.getDouble(part == VELOCITY_Z ? page.type.layout().zOf(Slots.VELOCITY_X) : SLOTS[part]);
    }

    private int stride() {
        return population.hasFloors() ? SLOTS.length + 1 : SLOTS.length;
    }
}
