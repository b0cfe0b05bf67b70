package dev.throng.importer.tiled;

import java.util.Locale;

/** The sizes past which a map is refused. All but the depth count over the map and the files that it uses. */
final class MapLimits {
    static final int BYTES = 64 << 20;
    static final int ELEMENTS = 500_000;
    static final int DEPTH = 100;
    static final int TILES = 1 << 24;
    static final int CORNERS = 200_000;
    static final int PROPERTIES = 200_000;
    static final int CROSSINGS = 100_000;
    static final int PRINTED_CHARACTERS = 8 << 20;
    static final double PIXELS = 1e8;

    private MapLimits() {}

    /** Counts something that is limited. */
    static final class Quota {
        private final long limit;
        private final String unit;
        private long used;

        Quota(long limit, String unit) {
            this.limit = limit;
            this.unit = unit;
        }

        void use(long amount, Element where) {
            used += amount;
            if (used > limit) {
                throw where.fault(String.format(Locale.ROOT, "the map is too large: the limit is %,d %s", limit, unit));
            }
        }
    }
}
