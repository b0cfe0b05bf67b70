package dev.throng.engine.space.mesh;

import dev.throng.engine.space.solid.Edges;
import dev.throng.engine.space.solid.Solid;
import org.locationtech.jts.geom.Envelope;

/**
 * An upright prism that is cut into a mesh: an obstacle, a costly region or the bounds.
 *
 * @param cost what a path pays for each unit in it, or {@link #BLOCKS}
 * @param isInverted whether it covers all that is outside its outline instead
 */
public record Volume(Solid outline, HeightRange span, double cost, boolean isInverted) {
    /** The cost of a volume that can be switched, and lets nothing in while it is on. */
    public static final double BLOCKS = Double.POSITIVE_INFINITY;

    Envelope extent() {
        Edges sides = outline.edges();
        Envelope box = new Envelope();
        for (int side = 0; side < sides.count(); side++) {
            box.expandToInclude(sides.x(side), sides.y(side));
        }
        return box;
    }

    boolean blocks() {
        return cost == BLOCKS;
    }
}
