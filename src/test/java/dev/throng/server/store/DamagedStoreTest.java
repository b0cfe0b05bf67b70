package dev.throng.server.store;

import static dev.throng.server.store.Rig.apply;
import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that the database itself does not notice. */
@Timeout(60)
@ParameterizedClass
@EnumSource(TestStore.class)
class DamagedStoreTest {
    private static final List<Command> BLOW = List.of(new DamageCommand(1, 7, null));

    @Parameter
    TestStore store;

    @TempDir
    Path temp;

    private String before;

    private Rig crashWith(String damage) {
        try (Rig rig = store.open(temp.resolve("data"))) {
            LiveWorld world = rig.brawl("clock: manual");
            LiveWorld.await(world.submit(BLOW, "blow"));
            step(world, 3);
            apply(world, new DamageCommand(2, 9, null));
            before = checksum(world);
            rig.sql(damage);
            return store.crash(rig);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE journal SET commands = (SELECT commands FROM journal WHERE seq = 2) WHERE seq = 1",
                "UPDATE journal SET tick = 2 WHERE seq = 2",
                "DELETE FROM journal WHERE seq = 2",
                "UPDATE world SET tick = 7",
                "UPDATE snapshot SET journal_seq = 1"
            })
    void aChangedOrMissingRowIsAFaultAndNotAnotherWorld(String damage) {
        try (Rig rig = crashWith(damage)) {
            assertThat(rig.worlds.list().get(0).fault())
                    .contains("could not be restored")
                    .containsAnyOf("damaged", "missing", "lacks");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UPDATE keyed_reply SET outcomes = substr(outcomes, 1, 2)", "UPDATE keyed_reply SET tick = 1"})
    void aDamagedReplyCostsOnlyItsRetry(String damage) {
        try (Rig rig = crashWith(damage)) {
            LiveWorld world = rig.worlds.get("arena");

            assertRefused(Refusal.Kind.CONFLICT, "damaged", () -> LiveWorld.await(world.submit(BLOW, "blow")));
            assertThat(checksum(world)).isEqualTo(before);
        }
    }
}
