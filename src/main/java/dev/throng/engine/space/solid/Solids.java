package dev.throng.engine.space.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A fixed solid, which is part 0, and further parts that may overlap it and can be switched off. The edges of all parts
 * are numbered in one sequence, and so are their corners. Queries pass over what is off, and but for one allocate nothing.
 */
public final class Solids {
    public static final int NONE = EdgeGrid.NONE;

    private final Solid fixed;
    private final EdgeGrid fixedGrid;
    private final Solid[] parts;
    private final boolean[] off;
    private final int[] firstEdges;
    private final ExtentTree tree;
    private final Box extent;
    private int othersOn;

    public Solids(Solid fixed, List<Solid> others) {
        this.fixed = fixed;
        fixedGrid = fixed.grid();
        parts = new Solid[others.size() + 1];
        Arrays.setAll(parts, part -> part == 0 ? fixed : others.get(part - 1));
        off = new boolean[parts.length];
        othersOn = others.size();
        firstEdges = new int[parts.length + 1];
        for (int part = 0; part < parts.length; part++) {
            firstEdges[part + 1] = firstEdges[part] + parts[part].edges().count();
        }
        List<Box> extents = others.stream().map(Solid::extent).toList();
        tree = new ExtentTree(extents);
        extent = extents.stream().reduce(fixed.extent(), Box::with);
    }

    /** Switches one of the further parts, while no other thread asks anything. */
    public void setOn(int part, boolean on) {
        if (off[part] == on) {
            off[part] = !on;
            othersOn += on ? 1 : -1;
        }
    }

    public boolean isOn(int part) {
        return !off[part];
    }

    /** Whether anything but the fixed solid is on. */
    public boolean hasOthersOn() {
        return othersOn > 0;
    }

    public Solid fixed() {
        return fixed;
    }

    public int parts() {
        return parts.length;
    }

    public Solid part(int part) {
        return parts[part];
    }

    public int edges() {
        return firstEdges[parts.length];
    }

    /** A part's edges run from here up to the next part's first. */
    public int firstEdge(int part) {
        return firstEdges[part];
    }

    public int partOf(int edge) {
        if (edge < firstEdges[1]) {
            return 0;
        }
        int low = 1;
        for (int high = parts.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (firstEdges[middle] <= edge) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Round all parts, on or off. */
    public Box extent() {
        return extent;
    }

    public boolean encloses(double x, double y) {
        return fixedGrid.encloses(x, y) || othersEnclose(x, y);
    }

    public boolean othersEnclose(double x, double y) {
        return othersOn > 0 && nextRound(ExtentTree.END, x, y) != ExtentTree.END;
    }

    /** The highest of the values of the further parts that hold a point, or {@code otherwise} if none does. */
    public double highestAt(double x, double y, double[] valueOfPart, double otherwise) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int leaf = nextRound(ExtentTree.END, x, y); leaf != ExtentTree.END; leaf = nextRound(leaf, x, y)) {
            highest = Math.max(highest, valueOfPart[partAt(leaf)]);
        }
        return Double.isFinite(highest) ? highest : otherwise;
    }

    /** Whether a segment crosses an edge in either direction, or passes within the margin of its ends. */
    public boolean crosses(double ax, double ay, double bx, double by, double margin) {
        return fixedGrid.crosses(ax, ay, bx, by, margin) || (othersOn > 0 && crossesOthers(ax, ay, bx, by, margin));
    }

    private boolean crossesOthers(double ax, double ay, double bx, double by, double margin) {
        int leaf = ExtentTree.END;
        do {
            leaf = nextOn(leaf, ax, ay, bx, by, 0);
        } while (leaf != ExtentTree.END && !parts[partAt(leaf)].crosses(ax, ay, bx, by, margin));
        return leaf != ExtentTree.END;
    }

    /** The first edge through which a segment enters a part, or {@link #NONE}. */
    public int firstEntry(double ax, double ay, double bx, double by, double margin) {
        int found = fixedGrid.firstEntry(ax, ay, bx, by, margin);
        return othersOn > 0 ? earlier(found, firstEntryOfOthers(ax, ay, bx, by, margin), ax, ay, bx, by) : found;
    }

    /** As {@link #firstEntry}, but blind to the fixed solid. */
    public int firstEntryOfOthers(double ax, double ay, double bx, double by, double margin) {
        int found = NONE;
        for (int leaf = nextOn(ExtentTree.END, ax, ay, bx, by, 0);
                leaf != ExtentTree.END;
                leaf = nextOn(leaf, ax, ay, bx, by, 0)) {
            int part = partAt(leaf);
            int edge = parts[part].grid().firstEntry(ax, ay, bx, by, margin);
            found = edge == NONE ? found : earlier(found, firstEdges[part] + edge, ax, ay, bx, by);
        }
        return found;
    }

    /** The first edge that a segment crosses, in either direction, after this share of it; or {@link #NONE}. */
    public int nextCrossing(double ax, double ay, double bx, double by, double share) {
        int found = fixedGrid.nextCrossing(ax, ay, bx, by, share);
        for (int leaf = nextOn(ExtentTree.END, ax, ay, bx, by, 0);
                leaf != ExtentTree.END;
                leaf = nextOn(leaf, ax, ay, bx, by, 0)) {
            int part = partAt(leaf);
            int edge = parts[part].grid().nextCrossing(ax, ay, bx, by, share);
            found = edge == NONE ? found : earlier(found, firstEdges[part] + edge, ax, ay, bx, by);
        }
        return found;
    }

    /** How many further parts have an extent that a segment meets. */
    public int partsAlong(double ax, double ay, double bx, double by) {
        int count = 0;
        for (int leaf = ExtentTree.END; (leaf = nextOn(leaf, ax, ay, bx, by, 0)) != ExtentTree.END; ) {
            count++;
        }
        return count;
    }

    /** A stretch of a segment, as shares of it, that lies inside one of the further parts. */
    public record Span(int part, double from, double to) {}

    /** It allocates only if there are any. */
    public List<Span> spansInside(double ax, double ay, double bx, double by) {
        List<Span> spans = List.of();
        for (int leaf = ExtentTree.END; (leaf = nextOn(leaf, ax, ay, bx, by, 0)) != ExtentTree.END; ) {
            Solid part = parts[partAt(leaf)];
            for (double from = 0; from < 1; ) {
                int edge = part.grid().nextCrossing(ax, ay, bx, by, from);
                double to = edge == NONE ? 1 : part.edges().shareBefore(edge, ax, ay, bx, by);
                double middle = (from + to) / 2;
                if (part.encloses(ax + (bx - ax) * middle, ay + (by - ay) * middle)) {
                    spans = spans.isEmpty() ? new ArrayList<>(2) : spans;
                    spans.add(new Span(partAt(leaf), from, to));
                }
                from = to;
            }
        }
        return spans;
    }

    /** The share of a segment that lies before an edge that it crosses. */
    public double shareBefore(int edge, double ax, double ay, double bx, double by) {
        int part = partOf(edge);
        return parts[part].edges().shareBefore(edge - firstEdges[part], ax, ay, bx, by);
    }

    /** Visits every edge within reach of a point, some that are farther, and some more than once. */
    public void forEdgesNear(double x, double y, double reach, IntConsumer visitor) {
        if (firstEdges[1] > 0) {
            fixedGrid.forEdgesNear(x, y, reach, visitor);
        }
        for (int leaf = nextOn(ExtentTree.END, x, y, x, y, reach);
                leaf != ExtentTree.END;
                leaf = nextOn(leaf, x, y, x, y, reach)) {
            for (int edge = firstEdges[partAt(leaf)]; edge < firstEdges[partAt(leaf) + 1]; edge++) {
                visitor.accept(edge);
            }
        }
    }

    /** Whether a segment meets the extent of a further part, on or off. */
    boolean passesOthers(double ax, double ay, double bx, double by) {
        return tree.next(ExtentTree.END, ax, ay, bx, by, 0) != ExtentTree.END;
    }

    /** Visits the further parts whose extents come within reach of a point. */
    void forPartsNear(double x, double y, double reach, IntConsumer visitor) {
        for (int leaf = nextOn(ExtentTree.END, x, y, x, y, reach);
                leaf != ExtentTree.END;
                leaf = nextOn(leaf, x, y, x, y, reach)) {
            visitor.accept(partAt(leaf));
        }
    }

    private int earlier(int first, int second, double ax, double ay, double bx, double by) {
        return first == NONE
                        || (second != NONE && shareBefore(second, ax, ay, bx, by) < shareBefore(first, ax, ay, bx, by))
                ? second
                : first;
    }

    private int nextRound(int after, double x, double y) {
        int leaf = after;
        do {
            leaf = nextOn(leaf, x, y, x, y, 0);
        } while (leaf != ExtentTree.END && !parts[partAt(leaf)].encloses(x, y));
        return leaf;
    }

    private int nextOn(int after, double ax, double ay, double bx, double by, double reach) {
        int leaf = after;
        do {
            leaf = tree.next(leaf, ax, ay, bx, by, reach);
        } while (leaf != ExtentTree.END && off[partAt(leaf)]);
        return leaf;
    }

    private int partAt(int leaf) {
        return tree.item(leaf) + 1;
    }
}
