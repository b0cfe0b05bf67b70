package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;

import com.carrotsearch.hppc.IntArrayList;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * A copy of a mesh whose triangles, the parents, are split into pieces. One piece keeps its parent's number, and the
 * others come after all parents. Undoing every split takes time only for the parents that were touched.
 */
final class Subdivision {
    final Triangles base;
    final Triangles mesh;

    private final IntArrayList parentsOfAdded = new IntArrayList();
    private final IntArrayList touched = new IntArrayList();
    private final BitSet isTouched = new BitSet();

    Subdivision(Triangles base) {
        this.base = base;
        mesh = new Triangles(base);
    }

    /** Makes the copy equal to the base again. */
    void reset() {
        for (int i = 0; i < touched.size(); i++) {
            int parent = touched.get(i);
            for (int edge = 3 * parent; edge < 3 * parent + 3; edge++) {
                mesh.setOrigin(edge, base.origin(edge));
                mesh.join(edge, base.twin(edge));
            }
            mesh.setZone(parent, base.zone(parent));
        }
        mesh.truncate(base.count(), base.vertices());
        parentsOfAdded.clear();
        touched.clear();
        isTouched.clear();
    }

    int parentOf(int piece) {
        return piece < base.count() ? piece : parentsOfAdded.get(piece - base.count());
    }

    /** Whether an edge lies between two pieces of one parent. */
    boolean isInner(int edge) {
        return mesh.twin(edge) != NONE && parentOf(mesh.twin(edge) / 3) == parentOf(edge / 3);
    }

    /** Whether {@link #forPieces} visits it. */
    boolean isTouched(int piece) {
        return piece >= base.count() || isTouched.get(piece);
    }

    /** Call before any change to a piece. */
    void touch(int piece) {
        if (piece < base.count() && !isTouched.get(piece)) {
            isTouched.set(piece);
            touched.add(piece);
        }
    }

    void forTouchedParents(IntConsumer visitor) {
        for (int i = 0; i < touched.size(); i++) {
            visitor.accept(touched.get(i));
        }
    }

    /** Visits all pieces of the touched parents. */
    void forPieces(IntConsumer visitor) {
        forTouchedParents(visitor);
        for (int piece = base.count(); piece < mesh.count(); piece++) {
            visitor.accept(piece);
        }
    }

    void setZone(int piece, int zone) {
        touch(piece);
        mesh.setZone(piece, zone);
    }

    /** The piece that holds a point of the same parent as this piece. */
    int locate(int from, double x, double y) {
        double centreX = mesh.towardCentreX(from, 0, 1);
        double centreY = mesh.towardCentreY(from, 0, 1);
        int piece = from;
        for (int left = parentsOfAdded.size(); left > 0; left--) {
            int edge = mesh.exit(piece, centreX, centreY, x, y);
            if (edge == NONE || !isInner(edge)) {
                break;
            }
            piece = mesh.twin(edge) / 3;
        }
        return piece;
    }

    /** Adds a vertex at a share of an edge. It is then the start of {@code next(edge)}. */
    void splitEdge(int edge, double share) {
        int twin = mesh.twin(edge);
        addPieceOf(edge / 3);
        if (twin != NONE) {
            addPieceOf(twin / 3);
        }
        mesh.split(
                edge,
                mesh.addVertex(
                        mesh.x(edge) + mesh.dx(edge) * share,
                        mesh.y(edge) + mesh.dy(edge) * share,
                        mesh.z(edge) + (mesh.z(next(edge)) - mesh.z(edge)) * share));
    }

    /** Adds a vertex inside a piece. It is then the start of the piece's second edge. */
    void splitPiece(int piece, double x, double y) {
        addPieceOf(piece);
        addPieceOf(piece);
        mesh.splitInThree(piece, mesh.addVertex(x, y, base.heightAt(parentOf(piece), x, y)));
    }

    private void addPieceOf(int piece) {
        touch(piece);
        parentsOfAdded.add(parentOf(piece));
    }
}
