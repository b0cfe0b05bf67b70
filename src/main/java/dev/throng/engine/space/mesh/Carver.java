package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.solid.Edges;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import org.locationtech.jts.geom.Envelope;

/** Splits triangles until each lies wholly in or out of every cover. It only ever splits edges, so they stay joined. */
final class Carver {
    /** A vertex this near a cut is on it. */
    private static final double ON_CUT = 1e-5;

    private final Triangles mesh;
    private final TriangleTree uncut;
    private final Runnable checkTime;

    /** Chains the pieces of each triangle that was there at first, starting from that one. */
    private final IntArrayList nextPiece = new IntArrayList();

    /** The triangles that may touch the cover being cut. */
    private final IntArrayList near = new IntArrayList();

    private Carver(MeshCleaner.Cleaned base, Runnable checkTime) {
        mesh = new Triangles(base.triangles());
        uncut = base.tree();
        this.checkTime = checkTime;
        nextPiece.resize(mesh.count());
        Arrays.fill(nextPiece.buffer, NONE);
    }

    /**
     * Returns the cut triangles.
     *
     * @param sets receives lists of covers; a triangle's zone is the index of the list of those that it lies in
     */
    static Triangles carve(MeshCleaner.Cleaned base, List<Cover> covers, List<int[]> sets, Runnable checkTime) {
        Carver carver = new Carver(base, checkTime);
        for (int triangle = 0; triangle < carver.mesh.count(); triangle++) {
            carver.mesh.setZone(triangle, 0);
        }
        sets.add(new int[0]);
        for (int index = 0; index < covers.size(); index++) {
            carver.cut(covers.get(index));
            carver.mark(covers.get(index), index, sets);
        }
        return new Triangles(carver.mesh);
    }

    private void cut(Cover cover) {
        Edges sides = cover.outline().edges();
        Envelope box = new Envelope();
        for (int side = 0; side < sides.count(); side++) {
            box.expandToInclude(sides.x(side), sides.y(side));
        }
        gather(cover.isInverted() ? new Envelope(-1e12, 1e12, -1e12, 1e12) : box, cover.span());
        shorten(box);
        for (int index = 0; index < sides.count(); index++) {
            checkTime.run();
            int side = index;
            Envelope extent = new Envelope(
                    sides.x(side), sides.x(side) + sides.dx(side), sides.y(side), sides.y(side) + sides.dy(side));
            cutAlong(extent, edge -> sides.side(side, mesh.x(edge), mesh.y(edge)) / sides.length(side));
        }
        cutAlong(box, edge -> mesh.z(edge) - cover.span().low());
        cutAlong(box, edge -> mesh.z(edge) - cover.span().high());
    }

    private void gather(Envelope box, HeightRange span) {
        near.clear();
        double x = (box.getMinX() + box.getMaxX()) / 2;
        double y = (box.getMinY() + box.getMaxY()) / 2;
        double reach = Math.max(box.getWidth(), box.getHeight()) / 2;
        int leaf = TriangleTree.END;
        while ((leaf = uncut.nextAlong(leaf, x, y, x, y, reach, span.low(), span.high())) != TriangleTree.END) {
            for (int piece = uncut.item(leaf); piece != NONE; piece = nextPiece.get(piece)) {
                if (touches(piece, box)) {
                    near.add(piece);
                }
            }
        }
    }

    /** Halves what is much longer than the cover, or its cuts would fan out across the covers that follow. */
    private void shorten(Envelope box) {
        double longest = 4 * Math.max(1, box.getDiameter());
        forEachTouching(box, triangle -> {
            while (touches(triangle, box)) {
                int edge = 3 * triangle;
                for (int other = edge + 1; other < 3 * triangle + 3; other++) {
                    edge = mesh.length(other) > mesh.length(edge) ? other : edge;
                }
                if (mesh.length(edge) <= longest) {
                    break;
                }
                split(edge, 0.5);
            }
        });
    }

    /** Leaves no triangle that touches a box on both sides of where a distance is zero. */
    private void cutAlong(Envelope box, IntToDoubleFunction distanceOfOrigin) {
        forEachTouching(box, triangle -> {
            for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
                double from = distanceOfOrigin.applyAsDouble(edge);
                double to = distanceOfOrigin.applyAsDouble(next(edge));
                if (Math.min(from, to) < -ON_CUT && Math.max(from, to) > ON_CUT) {
                    split(edge, from / (from - to));
                }
            }
        });
    }

    /** Takes in the triangles that the visitor adds, too. */
    private void forEachTouching(Envelope box, IntConsumer visitor) {
        for (int i = 0; i < near.size(); i++) {
            if (touches(near.get(i), box)) {
                visitor.accept(near.get(i));
            }
        }
    }

    private boolean touches(int triangle, Envelope box) {
        int e = 3 * triangle;
        if (Math.max(mesh.x(e), Math.max(mesh.x(e + 1), mesh.x(e + 2))) < box.getMinX()
                || Math.min(mesh.x(e), Math.min(mesh.x(e + 1), mesh.x(e + 2))) > box.getMaxX()
                || Math.max(mesh.y(e), Math.max(mesh.y(e + 1), mesh.y(e + 2))) < box.getMinY()
                || Math.min(mesh.y(e), Math.min(mesh.y(e + 1), mesh.y(e + 2))) > box.getMaxY()) {
            return false;
        }
        for (int edge = e; edge < e + 3; edge++) {
            double x = mesh.dy(edge) > 0 ? box.getMinX() : box.getMaxX();
            double y = mesh.dx(edge) > 0 ? box.getMaxY() : box.getMinY();
            if (mesh.side(edge, x, y) < 0) {
                return false;
            }
        }
        return true;
    }

    private void split(int edge, double share) {
        int twin = mesh.twin(edge);
        int first = mesh.count();
        mesh.split(
                edge,
                mesh.addVertex(
                        mesh.x(edge) + mesh.dx(edge) * share,
                        mesh.y(edge) + mesh.dy(edge) * share,
                        mesh.z(edge) + (mesh.z(next(edge)) - mesh.z(edge)) * share));
        addPiece(edge / 3, first);
        if (twin != NONE) {
            addPiece(twin / 3, first + 1);
        }
    }

    private void addPiece(int of, int piece) {
        nextPiece.add(nextPiece.get(of));
        nextPiece.set(of, piece);
        near.add(piece);
    }

    private void mark(Cover cover, int index, List<int[]> sets) {
        Map<Integer, Integer> withCover = new HashMap<>();
        Point centre = new Point();
        for (int i = 0; i < near.size(); i++) {
            mesh.centre(near.get(i), centre);
            if (cover.span().contains(centre.z + ON_CUT / 10)
                    && cover.outline().encloses(centre.x, centre.y) != cover.isInverted()) {
                mesh.setZone(near.get(i), withCover.computeIfAbsent(mesh.zone(near.get(i)), old -> {
                    int[] set = Arrays.copyOf(sets.get(old), sets.get(old).length + 1);
                    set[set.length - 1] = index;
                    sets.add(set);
                    return sets.size() - 1;
                }));
            }
        }
    }
}
