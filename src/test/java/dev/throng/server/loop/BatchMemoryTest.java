package dev.throng.server.loop;

import static dev.throng.server.store.Rig.checksum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.Rig;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchMemoryTest {
    private static final Command BLAST =
            new AreaDamageCommand(1, new Vec(0, 0), 100, null, null, null, null, null, null);

    @Test
    void areaDamageIsRefusedOnceTheIdsThatItListsFillTheBudget(@TempDir Path data, @TempDir Path copy) {
        String after;
        try (Rig rig = new Rig(data, "limits.memory=20MB")) {
            rig.putArchetype("rock", "{}");
            LiveWorld world = rig.create(
                    "{name: quarry, clock: manual, spawns: [{archetype: rock, count: 2000, spread: 40, hp: 999}]}");

            List<Outcome> outcomes = LiveWorld.await(world.submit(Collections.nCopies(400, BLAST), null))
                    .outcomes();

            assertThat(outcomes.subList(0, 50)).allMatch(Outcome.Done.class::isInstance);
            assertThat(outcomes.get(399))
                    .isInstanceOfSatisfying(
                            Outcome.Refused.class,
                            refused -> assertThat(refused.message()).contains("throng.limits.memory"));
            long held = Rig.read(world, World::estimatedBytes);
            assertThat(rig.services.memory().reserved(MemoryBudget.Use.WORLD)).isBetween(held, held + held / 5);
            after = checksum(world);
            rig.crashInto(copy);
        }
        try (Rig rig = new Rig(copy)) {
            assertThat(checksum(rig.worlds.get("quarry"))).isEqualTo(after);
        }
    }
}
