package dev.throng.engine.crowd;

/**
 * What an agent's allies know of its movement, packed into a {@code long}. Zero is a body that stands and never
 * yields. Snapshots store these bits.
 */
public final class Stance {
    // The modes. In mode 0 it simply stands.
    /** It has stopped at a point that it was sent to. */
    public static final int SETTLED = 1;
    /** It stands as near its goal as walls and allies let it. */
    public static final int WAITING = 2;

    static final int WALKING = 3;
    /** It stood, and steps aside for somebody. */
    static final int MAKING_WAY = 4;
    /** It walked, and steps aside for somebody. */
    static final int GIVING_WAY = 5;
    /** It passes through the allies that could have made room. */
    static final int SQUEEZING = 6;

    /** A standing agent that steps aside when nudged. */
    static final long YIELDS = 1 << 3;
    /** The same bit of a moving agent: a body that never yields stops it, or the queue that it is in. */
    static final long BLOCKED = 1 << 3;
    /** A walker has asked it to step aside. */
    static final long NUDGED = 1 << 4;
    /** Bodies take most of its speed. */
    static final long HAMPERED = 1 << 5;

    static final int MOST_HELD = 31;
    static final int MOST_HOPS = 31;
    static final int MOST_RANK = 0xFFFF;

    // Where each field starts. A standing agent has its goal in place of all the others.
    private static final int GOAL = 6;
    private static final int VELOCITY_X = 6;
    private static final int VELOCITY_Y = 16;
    private static final int HEADING_X = 26;
    private static final int HEADING_Y = 32;
    private static final int HELD = 38;
    private static final int HOPS = 43;
    private static final int RANK = 48;

    private static final int VELOCITY_BITS = 10;
    private static final int HEADING_BITS = 6;
    private static final double STEPS_PER_RADIUS = 8;
    private static final double STEPS_PER_HEADING = 31;

    private Stance() {}

    public static int mode(long stance) {
        return (int) stance & 7;
    }

    static long withMode(long stance, int mode) {
        return stance - mode(stance) + mode;
    }

    /** Whether it stood, and steps aside for somebody. */
    public static boolean makesWay(long stance) {
        return mode(stance) == MAKING_WAY;
    }

    /** What is left of it when the body is moved from outside. */
    public static long displaced(long stance) {
        return stance & YIELDS;
    }

    static boolean stands(long stance) {
        return mode(stance) < WALKING;
    }

    /** Whether it heads for its own goal. */
    static boolean walks(long stance) {
        return mode(stance) == WALKING || mode(stance) == SQUEEZING;
    }

    /** Whether it walks its own way, and nobody holds it up. */
    static boolean walksFreely(long stance) {
        return (stance & (7 | BLOCKED | HAMPERED)) == WALKING;
    }

    /** Whether others have to go round it. */
    public static boolean isFirm(long stance) {
        return stands(stance) && (stance & YIELDS) == 0;
    }

    public static boolean isBlocked(long stance) {
        return !stands(stance) && (stance & BLOCKED) != 0;
    }

    /** {@code goal} is any well mixed number that stands for the goal. */
    static long stopped(int mode, long goal) {
        return mode | goal << GOAL;
    }

    static boolean hasStoppedFor(long stance, long goal) {
        return (mode(stance) == SETTLED || mode(stance) == WAITING) && (stance ^ goal << GOAL) >>> GOAL == 0;
    }

    static long velocity(double x, double y, double radius) {
        double scale = STEPS_PER_RADIUS / radius;
        return signed(x * scale, VELOCITY_BITS) << VELOCITY_X | signed(y * scale, VELOCITY_BITS) << VELOCITY_Y;
    }

    static double velocityX(long stance, double radius) {
        return stands(stance) ? 0 : signedAt(stance, VELOCITY_X, VELOCITY_BITS) * radius * (1 / STEPS_PER_RADIUS);
    }

    static double velocityY(long stance, double radius) {
        return stands(stance) ? 0 : signedAt(stance, VELOCITY_Y, VELOCITY_BITS) * radius * (1 / STEPS_PER_RADIUS);
    }

    /** The unit direction in which it wants to go, whether or not it can. */
    static long heading(double x, double y) {
        return signed(x * STEPS_PER_HEADING, HEADING_BITS) << HEADING_X
                | signed(y * STEPS_PER_HEADING, HEADING_BITS) << HEADING_Y;
    }

    static double headingX(long stance) {
        return signedAt(stance, HEADING_X, HEADING_BITS) * (1 / STEPS_PER_HEADING);
    }

    static double headingY(long stance) {
        return signedAt(stance, HEADING_Y, HEADING_BITS) * (1 / STEPS_PER_HEADING);
    }

    /** The looks since it, or anybody that it waits for, last got nearer to a goal. */
    static long held(int looks) {
        return (long) Math.min(looks, MOST_HELD) << HELD;
    }

    static int heldOf(long stance) {
        return (int) (stance >>> HELD) & MOST_HELD;
    }

    /** One that steps aside takes the rank of the walker that began it, {@code hops} bodies away. */
    static long rank(int rank, int hops) {
        return (long) rank << RANK | (long) hops << HOPS;
    }

    static int rankOf(long stance) {
        return (int) (stance >>> RANK);
    }

    static int hopsOf(long stance) {
        return (int) (stance >>> HOPS) & MOST_HOPS;
    }

    private static long signed(double value, int bits) {
        int most = (1 << (bits - 1)) - 1;

        return Math.max(-most, Math.min(most, (int) Math.rint(value))) & ((1 << bits) - 1);
    }

    private static long signedAt(long stance, int start, int bits) {
        return (stance << (Long.SIZE - start - bits)) >> (Long.SIZE - bits);
    }
}
