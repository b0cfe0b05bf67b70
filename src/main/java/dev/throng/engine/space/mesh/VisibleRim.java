package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Finds where straight walks from one place meet a mesh's rim, by triangular expansion. Other floors play no part. */
public final class VisibleRim {
    /** The line from a to b stops the walks that pass between {@code right} and {@code left}, as seen from the eye. */
    public record Stretch(Vec eye, Vec a, Vec b, Vec right, Vec left) {}

    /** The walks that leave a triangle by an edge, between the starts of two others. */
    private record Beam(int edge, int right, int left) {}

    private final Triangles mesh;
    private final Vec eye;
    private final Deque<Beam> beams = new ArrayDeque<>();
    private final List<Beam> stopped = new ArrayList<>();

    private VisibleRim(Triangles mesh, Vec eye) {
        this.mesh = mesh;
        this.eye = eye;
    }

    /** What stops the walks that end in an area; or null if they cross more than {@code mostSteps} edges. */
    public static @Nullable List<Stretch> from(
            Surface surface, double x, double y, double z, Envelope area, int mostSteps) {
        Point start = new Point();
        start.set(x, y, z);
        int triangle = toEndOfWalk(surface, start);
        Envelope crossed = area.copy();
        crossed.expandToInclude(start.x, start.y);
        return new VisibleRim(surface.mesh, new Vec(start.x, start.y)).expand(triangle, crossed, mostSteps);
    }

    /** Moves a place to where a straight walk from or to it really ends, just inside a triangle, and returns that. */
    public static int toEndOfWalk(Surface surface, Point place) {
        int triangle = surface.settle(place, surface.zones().all());
        surface.mesh.clear(triangle, place, Surface.SKIN);
        return triangle;
    }

    /** Beams are taken from right to left, so that those which one wall stops come in a row. */
    private @Nullable List<Stretch> expand(int triangle, Envelope crossed, int mostSteps) {
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            beams.addLast(new Beam(edge, edge, next(edge)));
        }
        for (int steps = 0; !beams.isEmpty(); steps++) {
            if (steps == mostSteps) {
                return null;
            }
            Beam beam = beams.pop();
            int edge = beam.edge;
            if (crossed.intersects(new Envelope(mesh.x(edge), mesh.x(next(edge)), mesh.y(edge), mesh.y(next(edge))))) {
                if (mesh.twin(edge) == NONE) {
                    stop(beam);
                } else {
                    enter(mesh.twin(edge), beam.right, beam.left);
                }
            }
        }
        return stopped.stream()
                .map(beam -> new Stretch(eye, at(beam.edge), at(next(beam.edge)), at(beam.right), at(beam.left)))
                .toList();
    }

    /** The far corner of the triangle divides the beam between its other two edges. */
    private void enter(int edge, int right, int left) {
        int corner = previous(edge);
        boolean passesOnRight = turnsLeft(right, corner);
        boolean passesOnLeft = turnsLeft(corner, left);
        if (passesOnLeft) {
            beams.push(new Beam(previous(edge), passesOnRight ? corner : right, left));
        }
        if (passesOnRight) {
            beams.push(new Beam(next(edge), right, passesOnLeft ? corner : left));
        }
    }

    private void stop(Beam beam) {
        Beam last = stopped.isEmpty() ? null : stopped.get(stopped.size() - 1);
        if (last != null && mesh.origin(last.left) == mesh.origin(beam.right) && isInLine(last.edge, beam.edge)) {
            stopped.set(stopped.size() - 1, new Beam(last.edge, last.right, beam.left));
        } else {
            stopped.add(beam);
        }
    }

    private boolean isInLine(int edge, int other) {
        double tolerance = 1e-9 * mesh.length(edge);
        return Math.abs(mesh.side(edge, mesh.x(other), mesh.y(other))) <= tolerance
                && Math.abs(mesh.side(edge, mesh.x(next(other)), mesh.y(next(other)))) <= tolerance;
    }

    private boolean turnsLeft(int from, int to) {
        return (mesh.x(from) - eye.x()) * (mesh.y(to) - eye.y()) > (mesh.y(from) - eye.y()) * (mesh.x(to) - eye.x());
    }

    private Vec at(int edge) {
        return new Vec(mesh.x(edge), mesh.y(edge));
    }
}
