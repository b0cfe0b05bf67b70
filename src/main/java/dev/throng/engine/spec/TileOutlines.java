package dev.throng.engine.spec;

import dev.throng.engine.space.Vec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Merges tiles into few simple polygons, in time that grows with their number.
 *
 * <p>A polygon grows by whole runs of a row, and takes only a run that touches it once. It therefore never closes round
 * a hole or meets itself at a corner: the run that would starts another polygon.
 */
final class TileOutlines {
    /** A polygon that spanned the map would be a neighbour of every other, and make each terrain slow to build. */
    private static final int MOST_ROWS = 32;

    private static final int FREE = 0;
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};

    /** The tiles of a row from column {@code start} up to {@code end}. */
    private record Run(int row, int start, int end) {}

    private final Tiles tiles;
    private final int width;
    private final int height;
    private final int[] kinds;

    /** For each tile, the number of the polygon that has it, from 1. */
    private final int[] owners;

    private int kind;

    private TileOutlines(Tiles tiles, int[] kinds) {
        this.tiles = tiles;
        this.kinds = kinds;
        width = tiles.width();
        height = tiles.height();
        owners = new int[kinds.length];
    }

    /** The polygons of each kind. {@code kinds} has one from 1 to {@code count} for each tile, or 0 to leave it out. */
    static List<List<List<Vec>>> of(Tiles tiles, int[] kinds, int count) {
        return new TileOutlines(tiles, kinds).polygons(count);
    }

    private List<List<List<Vec>>> polygons(int count) {
        List<List<List<Vec>>> byKind =
                Stream.<List<List<Vec>>>generate(ArrayList::new).limit(count).toList();
        int polygon = 0;
        for (int tile = 0; tile < kinds.length; tile++) {
            kind = kinds[tile];
            if (kind != 0 && owners[tile] == FREE) {
                Run first = runAt(tile % width, tile / width);
                grow(first, ++polygon);
                byKind.get(kind - 1).add(trace(first, polygon));
            }
        }
        return byKind;
    }

    private void grow(Run first, int polygon) {
        Queue<Run> waiting = new ArrayDeque<>();
        take(first, polygon, waiting);
        while (!waiting.isEmpty()) {
            Run run = waiting.remove();
            if (run.row < first.row + MOST_ROWS
                    && owner(run.start, run.row) == FREE
                    && contacts(run, run.row - 1, polygon) + contacts(run, run.row + 1, polygon) == 1) {
                take(run, polygon, waiting);
            }
        }
    }

    private void take(Run run, int polygon, Queue<Run> waiting) {
        Arrays.fill(owners, run.row * width + run.start, run.row * width + run.end, polygon);
        for (int row = run.row - 1; row <= run.row + 1; row += 2) {
            for (int column = run.start; column < run.end; column++) {
                if (isChosen(column, row) && owner(column, row) == FREE) {
                    Run next = runAt(column, row);
                    waiting.add(next);
                    column = next.end;
                }
            }
        }
    }

    /** How many of a polygon's runs in another row touch this run, if only at a corner. */
    private int contacts(Run run, int row, int polygon) {
        int count = 0;
        boolean inside = false;
        for (int column = run.start - 1; column <= run.end; column++) {
            boolean owned = owner(column, row) == polygon;
            count += owned && !inside ? 1 : 0;
            inside = owned;
        }
        return count;
    }

    /** Walks round from the first corner of the first run, which no run of the polygon precedes. */
    private List<Vec> trace(Run first, int polygon) {
        List<Vec> corners = new ArrayList<>(List.of(tiles.at(first.start, first.row)));
        int heading = 0;
        for (int x = first.start + 1, y = first.row;
                x != first.start || y != first.row;
                x += STEP_X[heading], y += STEP_Y[heading]) {
            int inward = (heading + 1) % 4;
            int outward = (heading + 3) % 4;
            int next = ownerAhead(x, y, heading, inward) != polygon
                    ? inward
                    : ownerAhead(x, y, heading, outward) == polygon ? outward : heading;
            if (next != heading) {
                corners.add(tiles.at(x, y));
            }
            heading = next;
        }
        return List.copyOf(corners);
    }

    /** The owner of the tile that lies ahead of a corner, and to one side. */
    private int ownerAhead(int x, int y, int heading, int side) {
        return owner(x + Math.min(0, STEP_X[heading] + STEP_X[side]), y + Math.min(0, STEP_Y[heading] + STEP_Y[side]));
    }

    private Run runAt(int column, int row) {
        int start = column;
        int end = column;
        while (isChosen(start - 1, row)) {
            start--;
        }
        while (isChosen(end, row)) {
            end++;
        }
        return new Run(row, start, end);
    }

    private int owner(int column, int row) {
        return isChosen(column, row) ? owners[row * width + column] : FREE;
    }

    private boolean isChosen(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height && kinds[row * width + column] == kind;
    }
}
