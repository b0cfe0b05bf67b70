package dev.throng.engine.space.level;

import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;

/** The parts of a terrain that walls seal off from the rest. Safe on any thread. */
final class Rooms {
    private static final int OPEN_GROUND = -1;

    private static final int BYTES_PER_ROOM = 180;

    /** Midway between a room that has been looked into, which builds its index, and one that has not. */
    private static final int BYTES_PER_VERTEX = 75;

    private final long bytes;
    private final Envelope[] extents;
    private final IndexedPointInAreaLocator[] insides;

    /** Within bounds all free space is some hole, so the largest counts as the open ground and needs no test. */
    Rooms(List<LinearRing> holes, boolean bounded) {
        List<LinearRing> smallestFirst = holes.stream()
                .sorted(Comparator.comparingDouble(hole -> Area.ofRing(hole.getCoordinateSequence())))
                .limit(Math.max(0, bounded ? holes.size() - 1 : holes.size()))
                .toList();
        bytes = smallestFirst.stream()
                .mapToLong(hole -> BYTES_PER_ROOM + (long) BYTES_PER_VERTEX * hole.getNumPoints())
                .sum();
        extents = smallestFirst.stream().map(LinearRing::getEnvelopeInternal).toArray(Envelope[]::new);
        insides = smallestFirst.stream().map(IndexedPointInAreaLocator::new).toArray(IndexedPointInAreaLocator[]::new);
    }

    /** A number for the innermost room round a free place. */
    int at(double x, double y) {
        for (int room = 0; room < extents.length; room++) {
            if (extents[room].contains(x, y) && insides[room].locate(new Coordinate(x, y)) != Location.EXTERIOR) {
                return room;
            }
        }
        return OPEN_GROUND;
    }

    long estimatedBytes() {
        return bytes;
    }
}
