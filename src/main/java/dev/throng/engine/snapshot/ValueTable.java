package dev.throng.engine.snapshot;

import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Numbers lists and maps as they come, and finds equal ones. The order of a map's keys counts. */
final class ValueTable {
    static final int ABSENT = -1;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final List<Datum> values = new ArrayList<>();

    /** Open addressing, at a quarter of a HashMap's size. A cell holds a value's hash above its number plus one. */
    private long[] cells = new long[64];

    /** The number of an equal value, or {@link #ABSENT}. */
    int find(Datum value) {
        int hash = (int) hash(value);
        for (int at = hash & (cells.length - 1); cells[at] != 0; at = (at + 1) & (cells.length - 1)) {
            int number = (int) cells[at] - 1;
            if ((int) (cells[at] >> 32) == hash && areSame(values.get(number), value)) {
                return number;
            }
        }
        return ABSENT;
    }

    int add(Datum value) {
        values.add(value);
        if (4L * values.size() > 3L * cells.length) {
            long[] old = cells;
            cells = new long[2 * old.length];
            Arrays.stream(old).filter(cell -> cell != 0).forEach(this::place);
        }
        place(hash(value) << 32 | values.size());
        return values.size() - 1;
    }

    Datum get(int number) {
        return values.get(number);
    }

    private void place(long cell) {
        int at = (int) (cell >> 32) & (cells.length - 1);
        while (cells[at] != 0) {
            at = (at + 1) & (cells.length - 1);
        }
        cells[at] = cell;
    }

    private static boolean areSame(Datum one, Datum other) {
        if (one instanceof Datum.Entries first && other instanceof Datum.Entries second) {
            return List.copyOf(first.entries().entrySet())
                    .equals(List.copyOf(second.entries().entrySet()));
        }
        return one.equals(other);
    }

    /** The values' own hash codes collide for points on a grid. */
    private static long hash(Datum value) {
        long hash = 1;
        if (value instanceof Datum.Items list) {
            for (Datum item : list.items()) {
                hash = mix(hash, hash(item));
            }
        } else if (value instanceof Datum.Entries map) {
            for (Map.Entry<String, Datum> entry : map.entries().entrySet()) {
                hash = mix(mix(hash, entry.getKey().hashCode()), hash(entry.getValue()));
            }
        } else if (value instanceof Datum.Vector vector) {
            hash = mix(mix(hash, Double.doubleToLongBits(vector.x())), Double.doubleToLongBits(vector.y()));
            hash = mix(hash, Double.doubleToLongBits(vector.zOr(0)));
        } else {
            hash = value instanceof Datum.Num number ? Double.doubleToLongBits(number.value()) : value.hashCode();
        }
        return mix(hash, 0);
    }

    private static long mix(long hash, long more) {
        long mixed = (hash ^ more ^ (more >>> 32)) * MIXER;
        return mixed ^ (mixed >>> 32);
    }
}
