package dev.throng.engine.space.solid;

import java.util.ArrayList;
import java.util.List;

/**
 * Where the outlines of two solids cross.
 *
 * @param entering whether the first solid's edge goes into the second here
 * @param x with {@code y}, the place in the nook between them, a skin away from both
 */
public record Junction(int edge, double share, int otherEdge, double otherShare, boolean entering, double x, double y) {
    static List<Junction> between(Solid first, Solid second) {
        List<Junction> found = new ArrayList<>();
        Edges own = first.edges();
        Edges others = second.edges();
        for (int edge = 0; edge < own.count(); edge++) {
            double ax = own.x(edge);
            double ay = own.y(edge);
            double bx = own.endX(edge);
            double by = own.endY(edge);
            for (int other = second.grid().nextCrossing(ax, ay, bx, by, 0); other != EdgeGrid.NONE; ) {
                double share = others.shareBefore(other, ax, ay, bx, by);
                double normalX = -own.dy(edge) / own.length(edge) - others.dy(other) / others.length(other);
                double normalY = own.dx(edge) / own.length(edge) + others.dx(other) / others.length(other);
                double reach = 2 * Edges.SKIN / Math.max(normalX * normalX + normalY * normalY, 1e-12);
                found.add(new Junction(
                        edge,
                        share,
                        other,
                        others.shareAlong(other, ax, ay, bx, by),
                        others.side(other, ax, ay) >= 0,
                        ax + (bx - ax) * share + normalX * reach,
                        ay + (by - ay) * share + normalY * reach));
                other = second.grid().nextCrossing(ax, ay, bx, by, share);
            }
        }
        return found;
    }

    /** With the edges numbered as in a sequence in which the solids' first edges are these. */
    Junction shifted(int firstEdge, int firstOtherEdge) {
        return new Junction(firstEdge + edge, share, firstOtherEdge + otherEdge, otherShare, entering, x, y);
    }
}
