package dev.throng.importer.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;

/** The cells that walls and regions fill entirely, as runs along the rows, since an infinite map may be sparse. */
final class CellGrid {
    static final char WALL = '#';
    private static final char FLOOR = '.';

    private static final int LONGEST_SIDE = 1024;

    /** Cells side by side. */
    record Run(char symbol, int column, int row, int length) {}

    private final List<Run> runs = new ArrayList<>();
    private final Envelope extent = new Envelope();
    private final MapLimits.Quota quota = new MapLimits.Quota(1 << 20, "runs of wall or region tiles");

    void fill(char symbol, int column, int row, Element where) {
        extent.expandToInclude(column, row);
        Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.symbol == symbol && last.row == row && last.column + last.length == column) {
            runs.set(runs.size() - 1, new Run(symbol, last.column, row, last.length + 1));
        } else {
            quota.use(1, where);
            runs.add(new Run(symbol, column, row, 1));
        }
    }

    List<Run> runs() {
        return runs;
    }

    boolean fitsRows() {
        return !runs.isEmpty() && extent.maxExtent() < LONGEST_SIDE;
    }

    int firstColumn() {
        return (int) extent.getMinX();
    }

    int firstRow() {
        return (int) extent.getMinY();
    }

    /**
     * A wall covers a region, and a higher layer's region a lower one's.
     *
     * @param covered gets the symbols of the regions that lose a cell to another region
     */
    List<String> rows(Set<Character> covered) {
        char[][] cells = new char[(int) extent.getHeight() + 1][(int) extent.getWidth() + 1];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, FLOOR));
        for (Run run : runs) {
            char[] row = cells[run.row - firstRow()];
            for (int i = run.column - firstColumn(), end = i + run.length; i < end; i++) {
                if (row[i] != WALL) {
                    if (row[i] != FLOOR && row[i] != run.symbol && run.symbol != WALL) {
                        covered.add(row[i]);
                    }
                    row[i] = run.symbol;
                }
            }
        }
        return Arrays.stream(cells).map(String::new).toList();
    }
}
