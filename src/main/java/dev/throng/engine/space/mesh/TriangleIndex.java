package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.TriangleTree.END;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds the triangles of a mesh with two trees: that of the uncut mesh, whose boxes still hold the pieces that kept their
 * numbers, and a small one of the pieces that cuts added. Its rounds are those of a {@link TriangleTree}, in which the
 * second tree's leaves are negative. Immutable.
 */
final class TriangleIndex {
    final TriangleTree uncut;
    final @Nullable TriangleTree added;

    /** The number of the triangle that is the second tree's item 0. */
    final int firstAdded;

    TriangleIndex(TriangleTree uncut) {
        this.uncut = uncut;
        added = null;
        firstAdded = 0;
    }

    TriangleIndex(TriangleTree uncut, Subdivision pieces) {
        this.uncut = uncut;
        firstAdded = pieces.base.count();
        added = pieces.mesh.count() == firstAdded ? null : new TriangleTree(pieces.mesh.from(firstAdded));
    }

    int item(int leaf) {
        return leaf < 0 && added != null ? firstAdded + added.item(-leaf) : uncut.item(leaf);
    }

    int nextAt(int leaf, double x, double y) {
        int next = leaf < 0 ? END : uncut.nextAt(leaf, x, y);
        return next != END || added == null ? next : -added.nextAt(Math.max(END, -leaf), x, y);
    }

    int nextIn(int leaf, Envelope area, double low, double high) {
        int next = leaf < 0 ? END : uncut.nextIn(leaf, area, low, high);
        return next != END || added == null ? next : -added.nextIn(Math.max(END, -leaf), area, low, high);
    }
}
