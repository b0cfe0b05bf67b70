package dev.throng.engine.combat.projectile;

import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.space.Vec;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The projectiles in the air, in a snapshot. */
final class ProjectilesSection {
    private ProjectilesSection() {}

    static SavedSection.@Nullable Body save(int most, long lastId, List<Projectile> flying) {
        return most == Projectiles.DEFAULT_MOST && lastId == 0
                ? null
                : out -> {
                    out.putInt(most);
                    out.putLong(lastId);
                    out.putList(flying, projectile -> putProjectile(projectile, out));
                };
    }

    static Projectile getProjectile(Decoder in, long lastId, boolean hasFloors) throws IOException {
        List<Vec> motion = in.getPoints(hasFloors);
        Shot shot = new Shot(
                motion.get(0),
                motion.get(1),
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                in.getInt(),
                getOptionalWord(in));
        Decoder.require(shot.speed() > 0 && shot.pierce() >= 0, "a projectile's speed or pierce is out of range");
        long id = in.getLong();
        Decoder.require(id <= lastId, "a projectile has an id that was never given out");
        return new Projectile(id, shot, in.getLong(), getOptionalWord(in), in.getLong(), in.getList(in::getLong));
    }

    private static void putProjectile(Projectile projectile, Encoder out) throws IOException {
        Shot shot = projectile.shot();
        out.putPoints(List.of(shot.position(), shot.velocity()), shot.position().z() != null);
        out.putDouble(shot.range());
        out.putDouble(shot.amount());
        out.putDouble(shot.hitRadius());
        out.putInt(shot.pierce());
        out.putWord(Objects.requireNonNullElse(shot.kind(), ""));
        out.putLong(projectile.id());
        out.putLong(projectile.source());
        out.putWord(Objects.requireNonNullElse(projectile.team(), ""));
        out.putLong(projectile.fired());
        out.putList(projectile.pierced(), out::putLong);
    }

    private static @Nullable String getOptionalWord(Decoder in) throws IOException {
        String word = in.getWord();
        return word.isEmpty() ? null : word;
    }
}
