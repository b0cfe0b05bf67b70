package dev.throng.server.store;

import static dev.throng.server.store.Rig.assertRefused;
import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.eventually;
import static dev.throng.server.store.Rig.read;
import static dev.throng.server.store.Rig.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.command.Command;
import dev.throng.engine.world.World;
import dev.throng.server.TcpProxy;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The connection to PostgreSQL breaks at a COMMIT, so the server cannot know whether that took effect. */
@Timeout(60)
class LostConnectionTest {
    private static final List<Command> SPAWN = List.of(spawn("brawler", 1));

    @TempDir
    Path data;

    private TcpProxy network;
    private String url;
    private Rig rig;

    @BeforeEach
    void start() throws IOException {
        TestPostgres postgres = TestPostgres.shared();
        network = new TcpProxy(postgres.port());
        // So that the proxy sees the text of every statement, each time.
        url = "store.url=" + postgres.through(network, postgres.newDatabase()) + "&prepareThreshold=0";
        rig = new Rig(data, url);
    }

    @AfterEach
    void stop() throws IOException {
        if (rig != null) {
            rig.close();
            network.close();
        }
    }

    private void assertUncertain(Runnable change) {
        assertRefused(Refusal.Kind.UNAVAILABLE, "may or may not have applied", change);
        eventually(() -> rig.database.failure() == null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRetriedCommandAppliesOnce(boolean committed) {
        LiveWorld world = rig.brawl("clock: manual");
        network.loseCommit("INSERT INTO journal", committed);

        assertUncertain(() -> LiveWorld.await(world.submit(SPAWN, "key")));

        eventually(() -> world.read(World::tick)
                .handle((tick, refusal) -> refusal == null)
                .join());
        assertThat(read(world, World::agentCount)).isEqualTo(committed ? 11 : 10);
        assertThat(LiveWorld.await(world.submit(SPAWN, "key")).replayed()).isEqualTo(committed);
        assertThat(read(world, World::agentCount)).isEqualTo(11);
        String before = checksum(world);
        rig.close();
        rig = new Rig(data, url);
        assertThat(checksum(rig.worlds.get("arena"))).isEqualTo(before);
    }

    @Test
    void aWorldWhoseCreationWentUnansweredCanBeMadeAgain() {
        network.loseCommit("INSERT INTO world", true);

        assertUncertain(() -> rig.brawl("clock: manual"));

        rig.brawl("clock: manual");
        assertThat(rig.number("SELECT COUNT(*) FROM snapshot")).isEqualTo(1);
    }

    @Test
    void anArchetypeWhoseSavingWentUnansweredIsFoundAtTheNextChange() {
        network.loseCommit("INSERT INTO archetype", true);

        assertUncertain(() -> rig.putArchetype("imp", "{}"));

        rig.putArchetype("imp", "health: 5");
        assertThat(rig.archetypes.revisions("imp")).hasSize(2);
    }
}
