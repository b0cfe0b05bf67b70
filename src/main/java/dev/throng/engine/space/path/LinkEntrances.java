package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LinkEnds;
import java.util.Arrays;
import java.util.stream.LongStream;

/** For each corner of a roadmap, the entries of links that a path might head for from there. Immutable. */
final class LinkEntrances {
    private static final int CORNERS_PER_ENTRY = 24;

    private final LinkEnds links;

    /** A corner in the high half and a link's end in the low half, in order. */
    private final long[] pairs;

    LinkEntrances(Roadmap roadmap, LinkEnds wanted) {
        links = wanted;
        VisibleCorners visible = new VisibleCorners();
        LongStream.Builder found = LongStream.builder();
        for (int end = 0; end < wanted.count(); end++) {
            if (wanted.isEntry(end)) {
                Vec place = wanted.place(end);
                IntArrayList corners = roadmap.entrances(place.x(), place.y(), CORNERS_PER_ENTRY, visible);
                for (int i = 0; i < corners.size(); i++) {
                    found.add((long) corners.get(i) << 32 | end);
                }
            }
        }
        pairs = found.build().sorted().distinct().toArray();
    }

    boolean areFor(LinkEnds wanted) {
        return links.equals(wanted);
    }

    /** Adds the ends to a list, each raised by {@code offset}. */
    void addFrom(int corner, int offset, IntArrayList out) {
        int found = Arrays.binarySearch(pairs, (long) corner << 32);
        for (int i = found < 0 ? ~found : found; i < pairs.length && pairs[i] >>> 32 == corner; i++) {
            out.add(offset + (int) pairs[i]);
        }
    }
}
