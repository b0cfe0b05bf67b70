package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import java.util.List;

/**
 * The usable links that cost less than the distance between their ends, as seen from above. Only these can make a way
 * cheaper than the straight line. Immutable.
 */
public final class Shortcuts {
    public static final Shortcuts NONE = new Shortcuts(List.of());

    /** A link in one direction. {@code end} is the number of the end at which it is entered. */
    public record Crossing(int end, Vec entry, Vec exit, double cost) {}

    private final List<Crossing> crossings;

    /** Picks them from all the crossings that are usable. */
    Shortcuts(List<Crossing> usable) {
        crossings = usable.stream()
                .filter(each -> each.cost()
                        < across(each.entry(), each.exit().x(), each.exit().y()))
                .toList();
    }

    public int size() {
        return crossings.size();
    }

    public Crossing get(int index) {
        return crossings.get(index);
    }

    /** False if no way through links can cost less than the straight line from a to b. True proves nothing. */
    public boolean mayBeatLine(double ax, double ay, double bx, double by) {
        if (crossings.isEmpty()) {
            return false;
        }
        double line = Vec.length(bx - ax, by - ay);
        double throughFirst = line;
        double afterLast = line;
        for (int i = 0; i < crossings.size(); i++) {
            Crossing each = crossings.get(i);
            if (Math.abs(each.entry().x() - ax) < throughFirst) {
                throughFirst = Math.min(throughFirst, across(each.entry(), ax, ay) + each.cost());
            }
            if (Math.abs(each.exit().x() - bx) < afterLast) {
                afterLast = Math.min(afterLast, across(each.exit(), bx, by));
            }
        }
        return throughFirst + afterLast < line;
    }

    private static double across(Vec place, double x, double y) {
        return Vec.length(x - place.x(), y - place.y());
    }
}
