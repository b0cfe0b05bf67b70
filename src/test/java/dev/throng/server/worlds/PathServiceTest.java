package dev.throng.server.worlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.store.Rig;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class PathServiceTest {
    @Test
    void aRadiusThatNoAgentHasCostsTheWorldNothingAndIsPreparedOnlyForSoLong(@TempDir Path data) {
        String pillars =
                Collections.nCopies(50, "'" + "#...".repeat(50) + "', '', ''").toString();
        ServerLimits hurried = new Binder(new MapConfigurationPropertySource(Map.of("limits.tick-time", "1ms")))
                .bindOrCreate("limits", ServerLimits.class);
        try (Rig rig = new Rig(data)) {
            LiveWorld world = rig.create("{clock: manual, tiles: {rows: " + pillars + "}}");
            long bytes = Rig.read(world, World::estimatedBytes);
            Vec from = new Vec(2, 2);
            Vec to = new Vec(30, 20);

            assertThatThrownBy(() -> new PathService(hurried, rig.services.memory()).find(world, from, to, 0.3))
                    .hasMessageContaining("tick-time");
            assertThat(new PathService(rig.services.limits(), rig.services.memory())
                            .find(world, from, to, 0.3)
                            .length())
                    .isGreaterThan(from.distanceTo(to));
            assertThat(Rig.read(world, World::estimatedBytes)).isEqualTo(bytes);
        }
    }
}
