package dev.throng.engine.combat.projectile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.snapshot.SectionWriter;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.space.Vec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProjectilesSectionTest {
    private static final Projectile ARROW = new Projectile(
            7, new Shot(new Vec(1, 2), new Vec(20, 0), 30, 10, 0.5, 2, "arrow"), 3, "red", 40, List.of(5L));

    @Test
    void aProjectileComesBackAsItWasSaved() throws IOException {
        assertThat(savedAndRead(7)).containsExactly(ARROW);
    }

    @Test
    void oneWhoseIdWouldBeGivenOutAgainIsRefused() {
        assertThatThrownBy(() -> savedAndRead(6))
                .isInstanceOf(SnapshotException.class)
                .hasMessage("the snapshot is damaged: a projectile has an id that was never given out");
    }

    private static List<Projectile> savedAndRead(long lastId) throws IOException {
        SectionType type = Projectiles.TYPE.section();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SectionWriter.write(
                List.of(new SavedSection(type, ProjectilesSection.save(100, lastId, List.of(ARROW)))), bytes);

        Decoder in =
                new SectionReader(new ByteArrayInputStream(bytes.toByteArray()), List.of(type), size -> {}).decoder();
        assertThat(in.getInt()).isEqualTo(100);
        long savedLastId = in.getLong();
        return in.getList(() -> ProjectilesSection.getProjectile(in, savedLastId, false));
    }
}
