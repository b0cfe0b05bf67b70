package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells whether walls hide a whole box from a point, or none of it, with no ray for each thing in it. The faces that
 * may matter lie in runs on a stack, so that the search of a box within a box starts from fewer. One thread at a time.
 */
public final class Shadows {
    public static final int HIDDEN = -1;

    /** Whatever is this near a shadow's border is left to {@link Level#sees}. */
    private static final double MARGIN = 1e-6;

    private record Face(Vec a, Vec b) {}

    private final List<Face> faces = new ArrayList<>();
    private Face[] stack = new Face[16];
    private double eyeX;
    private double eyeY;
    private double left;
    private double bottom;
    private double right;
    private double top;

    public Shadows(List<List<Vec>> walls) {
        for (List<Vec> wall : walls) {
            for (int i = 0; i < wall.size(); i++) {
                Face face = new Face(wall.get(i), wall.get((i + 1) % wall.size()));
                if (face.a.distanceTo(face.b) > 0) {
                    faces.add(face);
                }
            }
        }
    }

    /** Starts afresh with the faces near a point, as a run from 0, and returns its end. */
    public int castFrom(double x, double y, double radius) {
        eyeX = x;
        eyeY = y;
        int end = 0;
        for (Face face : faces) {
            if (overlaps(face, x - radius, y - radius, x + radius, y + radius)) {
                put(end++, face);
            }
        }
        return end;
    }

    /**
     * Puts the faces of a run that may hide part of a box right after that run.
     *
     * @return the end of the new run, which is {@code end} if the whole box is in view; or {@link #HIDDEN}
     */
    public int narrow(int first, int end, double boxLeft, double boxBottom, double boxRight, double boxTop) {
        left = boxLeft;
        bottom = boxBottom;
        right = boxRight;
        top = boxTop;
        int next = end;
        for (int i = first; i < end; i++) {
            int cover = cover(stack[i]);
            if (cover > 0) {
                return HIDDEN;
            } else if (cover == 0) {
                put(next++, stack[i]);
            }
        }
        return next;
    }

    /** 1 if the face surely hides all of the box, -1 if surely none of it, else 0. */
    private int cover(Face face) {
        if (!overlaps(face, Math.min(left, eyeX), Math.min(bottom, eyeY), Math.max(right, eyeX), Math.max(top, eyeY))) {
            return -1;
        }
        double turn = (face.a.x() - eyeX) * (face.b.y() - eyeY) - (face.a.y() - eyeY) * (face.b.x() - eyeX);
        if (Math.abs(turn) <= MARGIN * face.a.distanceTo(face.b)) {
            // Seen edge on, it can hide only what lies on its line.
            return side(face.a.x(), face.a.y(), face.b.x(), face.b.y()) != 0 && !isAtEye(face) ? -1 : 0;
        }
        Vec from = turn > 0 ? face.a : face.b;
        Vec to = turn > 0 ? face.b : face.a;
        // A shadow is what lies beyond the face and between the rays through its ends.
        return Math.min(
                side(to.x(), to.y(), from.x(), from.y()),
                Math.min(side(eyeX, eyeY, from.x(), from.y()), side(to.x(), to.y(), eyeX, eyeY)));
    }

    private boolean isAtEye(Face face) {
        return overlaps(face, eyeX, eyeY, eyeX, eyeY);
    }

    /** 1 if all of the box is to the left of the line from a to b, -1 if all is to its right, else 0. */
    private int side(double ax, double ay, double bx, double by) {
        double dx = bx - ax;
        double dy = by - ay;
        double middle = dx * ((bottom + top) / 2 - ay) - dy * ((left + right) / 2 - ax);
        double spread = Math.abs(dx) * ((top - bottom) / 2 + MARGIN) + Math.abs(dy) * ((right - left) / 2 + MARGIN);
        return middle > spread ? 1 : middle < -spread ? -1 : 0;
    }

    private static boolean overlaps(Face face, double minX, double minY, double maxX, double maxY) {
        return Math.max(face.a.x(), face.b.x()) >= minX - MARGIN
                && Math.min(face.a.x(), face.b.x()) <= maxX + MARGIN
                && Math.max(face.a.y(), face.b.y()) >= minY - MARGIN
                && Math.min(face.a.y(), face.b.y()) <= maxY + MARGIN;
    }

    private void put(int position, Face face) {
        if (position == stack.length) {
            stack = Arrays.copyOf(stack, 2 * position);
        }
        stack[position] = face;
    }
}
