package dev.throng.engine.combat.projectile;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The projectiles in the air, in one array, oldest first. It changes only while no agent runs. */
public final class ProjectileArray {
    public static final int DEFAULT_MOST = 10_000;
    public static final int LARGEST_MOST = 1_000_000;

    private @Nullable Projectile[] flying = {};
    private int size;
    private int most = DEFAULT_MOST;
    private long lastId;
    private long entries;

    public int size() {
        return size;
    }

    /** See {@link Shot#entries}. */
    public long entries() {
        return entries;
    }

    /** The world's {@code max_projectiles}. */
    public int most() {
        return most;
    }

    public long lastId() {
        return lastId;
    }

    public boolean isFull() {
        return size >= most;
    }

    public Projectile get(int index) {
        return Objects.requireNonNull(flying[index]);
    }

    /** Sets up one that is empty. */
    public void begin(int mostInTheAir, long lastIdGiven) {
        most = mostInTheAir;
        lastId = lastIdGiven;
    }

    public void skip(long ids) {
        lastId += ids;
    }

    public void add(Projectile projectile) {
        if (size == flying.length) {
            flying = Arrays.copyOf(flying, size + size / 2 + 16);
        }
        flying[size++] = projectile;
        lastId = Math.max(lastId, projectile.id());
        entries += projectile.shot().entries();
    }

    /** Replaces those that are marked with what {@code flight} makes of them, or drops them if that is null. It may throw. */
    public void advance(boolean[] marked, Function<Projectile, @Nullable Projectile> flight) {
        int kept = 0;
        int next = 0;
        try {
            for (; next < size; next++) {
                Projectile after = marked[next] ? flight.apply(get(next)) : flying[next];
                if (after == null) {
                    entries -= get(next).shot().entries();
                } else {
                    flying[kept++] = after;
                }
            }
        } finally {
            int left = kept + size - next;
            System.arraycopy(flying, next, flying, kept, size - next);
            Arrays.fill(flying, left, size, null);
            size = left;
        }
        if (flying.length > 4 * size + 16) {
            flying = Arrays.copyOf(flying, 2 * size);
        }
    }

    /** A copy that later ticks leave alone. */
    public List<Projectile> all() {
        return Arrays.stream(flying, 0, size).map(Objects::requireNonNull).toList();
    }
}
