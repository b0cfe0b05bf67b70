package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.stream.IntStream;

/** Counts where the sides of polygons cross. Each crossing may become a vertex of their merged outline. */
public final class Crossings {
    /** Merging has to compare sides whose extents meet, and so many such pairs take as long as one crossing. */
    private static final int PAIRS_PER_CROSSING = 20;

    private Crossings() {}

    /** Sides that only touch or lie side by side count for a little. It stops counting soon after {@code limit}. */
    public static long count(List<List<Vec>> polygons, long limit) {
        return count(
                new Edges(polygons.stream()
                        .map(polygon -> Wall.of(polygon).ring())
                        .toList()),
                limit);
    }

    static long count(Edges edges, long limit) {
        ExtentTree tree = new ExtentTree(IntStream.range(0, edges.count())
                .mapToObj(edge -> Box.round(edges.x(edge), edges.y(edge), edges.endX(edge), edges.endY(edge)))
                .toList());
        long count = 0;
        for (int edge = 0; edge < edges.count() && count / PAIRS_PER_CROSSING <= limit; edge++) {
            int leaf = ExtentTree.END;
            while ((leaf = tree.next(leaf, edges.x(edge), edges.y(edge), edges.endX(edge), edges.endY(edge), 0))
                    != ExtentTree.END) {
                int other = tree.item(leaf);
                if (other < edge && other != edges.next(edge) && other != edges.previous(edge)) {
                    count += straddles(edges, edge, other) && straddles(edges, other, edge) ? PAIRS_PER_CROSSING : 1;
                }
            }
        }
        return count / PAIRS_PER_CROSSING;
    }

    private static boolean straddles(Edges edges, int edge, int line) {
        return edges.side(line, edges.x(edge), edges.y(edge)) * edges.side(line, edges.endX(edge), edges.endY(edge))
                < 0;
    }
}
