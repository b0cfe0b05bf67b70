package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.TriangleTree.END;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.solid.Edges;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/**
 * Cuts volumes into a copy of a surface, so that each triangle lies wholly in or out of each. Every cut starts by undoing
 * the last. So its result depends on the volumes alone, and its cost on the triangles near them.
 */
public final class Carver {
    /** A vertex this near a cut is on it. */
    private static final double ON_CUT = 1e-5;

    private static final Envelope EVERYWHERE = new Envelope(-1e12, 1e12, -1e12, 1e12);

    final Surface base;
    final Subdivision pieces;

    /** {@code base} is never changed. It must not come from another carver. */
    public Carver(Surface base) {
        this.base = base;
        pieces = new Subdivision(base.mesh);
    }

    /**
     * The surface with the volumes cut in. It shares its triangles with the last result, which must not be used again.
     *
     * @param firstNumber that of the first volume, after those that the base has
     */
    public Surface carve(List<Volume> volumes, int firstNumber, Runnable checkTime) {
        pieces.reset();
        SegmentInserter inserter = new SegmentInserter(pieces, ON_CUT);
        for (Volume volume : volumes) {
            cutSides(volume, inserter, checkTime);
            cutAtHeight(volume, volume.span().low(), inserter);
            cutAtHeight(volume, volume.span().high(), inserter);
        }

        TriangleIndex index = new TriangleIndex(base.tree.uncut, pieces);
        ZoneSplitter zones = new ZoneSplitter(base.zones(), pieces);
        for (int i = 0; i < volumes.size(); i++) {
            checkTime.run();
            mark(volumes.get(i), firstNumber + i, index, zones);
        }
        return new Surface(pieces.mesh, index, zones.split());
    }

    private void cutSides(Volume volume, SegmentInserter inserter, Runnable checkTime) {
        TriangleTree tree = base.tree.uncut;
        Edges sides = volume.outline().edges();
        double low = volume.span().low();
        double high = volume.span().high();
        for (int i = 0; i < sides.count(); i++) {
            checkTime.run();
            Segment side = new Segment(sides.x(i), sides.y(i), sides.x(sides.next(i)), sides.y(sides.next(i)));
            int leaf = END;
            while ((leaf = tree.nextAlong(leaf, side.ax(), side.ay(), side.bx(), side.by(), ON_CUT, low, high))
                    != END) {
                inserter.insert(tree.item(leaf), side, 0);
            }
        }
    }

    /** Where a slope rises through the volume's top or bottom. */
    private void cutAtHeight(Volume volume, double z, SegmentInserter inserter) {
        TriangleTree tree = base.tree.uncut;
        Envelope box = volume.extent();
        for (int leaf = END; (leaf = tree.nextIn(leaf, box, z, z)) != END; ) {
            Segment contour = Segment.chord(base.mesh, tree.item(leaf), edge -> base.mesh.z(edge) - z, ON_CUT);
            if (contour != null) {
                inserter.insert(tree.item(leaf), contour.around(box.centre().x, box.centre().y, box.getDiameter()), 0);
            }
        }
    }

    private void mark(Volume volume, int number, TriangleIndex index, ZoneSplitter zones) {
        Envelope box = volume.isInverted() ? EVERYWHERE : volume.extent();
        HeightRange span = volume.span();
        Point centre = new Point();
        zones.beginVolume(volume, number);
        for (int leaf = END; (leaf = index.nextIn(leaf, box, span.low() - ON_CUT, span.high())) != END; ) {
            pieces.mesh.centre(index.item(leaf), centre);
            if (span.contains(centre.z + ON_CUT / 10)
                    && volume.outline().encloses(centre.x, centre.y) != volume.isInverted()) {
                zones.mark(index.item(leaf));
            }
        }
    }
}
