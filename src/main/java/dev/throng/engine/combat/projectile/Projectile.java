package dev.throng.engine.combat.projectile;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shot in the air. Its place follows from the time, so a tick writes nothing to it unless it pierces somebody.
 *
 * @param source the shooter's id, or 0
 * @param team the shooter's when it fired; null with no shooter, and then it hits anybody
 * @param fired a game tick
 * @param pierced the ids of those that it has passed through
 */
record Projectile(long id, Shot shot, long source, @Nullable String team, long fired, List<Long> pierced) {

    Projectile through(long victim) {
        List<Long> victims = Stream.concat(pierced.stream(), Stream.of(victim)).toList();
        return new Projectile(id, shot, source, team, fired, victims);
    }
}
