package dev.throng.bench.match;

import dev.throng.bench.Levels;
import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Where a player is on each tick of a round that it runs again and again. */
record Lap(List<Vec> places) {
    /** The last corner must equal the first. {@code speed} is in world units a second. */
    static Lap along(List<Vec> corners, double speed) {
        List<Vec> places = new ArrayList<>();
        double along = 0;
        for (int i = 1; i < corners.size(); i++) {
            Vec from = corners.get(i - 1);
            Vec to = corners.get(i);
            double length = from.distanceTo(to);
            for (; along < length; along += speed / Levels.TICK_RATE) {
                places.add(between(from, to, along / length));
            }
            along -= length;
        }
        return new Lap(List.copyOf(places));
    }

    Lap fromAnywhere(Random random) {
        List<Vec> rotated = new ArrayList<>(places);
        Collections.rotate(rotated, random.nextInt(places.size()));
        return new Lap(List.copyOf(rotated));
    }

    Vec at(long tick) {
        return places.get((int) (tick % places.size()));
    }

    static Vec between(Vec from, Vec to, double share) {
        double x = from.x() + (to.x() - from.x()) * share;
        double y = from.y() + (to.y() - from.y()) * share;
        return from.z() == null ? new Vec(x, y) : new Vec(x, y, from.zOr(0) + (to.zOr(0) - from.zOr(0)) * share);
    }
}
