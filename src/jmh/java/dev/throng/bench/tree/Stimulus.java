package dev.throng.bench.tree;

/** What an agent senses on a tick, as bits that depend on nothing else, so that both engines get the same. */
final class Stimulus {
    private Stimulus() {}

    static boolean isDue(int agent, long tick) {
        return (((agent * 0x9E3779B9) >>> 16) + tick) % Crowd.SENSE_PERIOD == 0;
    }

    static long of(int agent, long tick) {
        long bits = (agent * 0x9E3779B97F4A7C15L + tick) * 0xBF58476D1CE4E5B9L;
        return ((bits ^ (bits >>> 31)) * 0x94D049BB133111EBL) >>> 32;
    }

    static boolean sees(long stimulus) {
        return stimulus % 8 < 5;
    }

    static double distance(long stimulus) {
        return ((stimulus >> 3) & 63) * 0.1875;
    }

    static double damage(long stimulus) {
        return ((stimulus >> 9) & 3) == 0 ? 20 : 0;
    }
}
