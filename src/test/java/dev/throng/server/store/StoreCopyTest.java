package dev.throng.server.store;

import static dev.throng.server.store.Rig.checksum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class StoreCopyTest {
    @TempDir
    Path data;

    private final StoreSettings target = new StoreSettings(TestPostgres.shared().newDatabase(), null, null);

    private Rig onTheCopy() {
        return new Rig(data.resolve("unused"), "store.url=" + target.url());
    }

    @Test
    void theFirstReleasesStoreArrivesWholeAndStaysAsItWas() throws IOException {
        Path file = data.resolve(Database.FILE_NAME);
        StoreFiles.unpack("throng-1.db.gz", data);
        StoreFiles.setEngine(StoreFiles.sql(data), World.ENGINE_VERSION);
        byte[] before = Files.readAllBytes(file);

        Map<String, Long> rows = StoreCopy.run(data, target);

        assertThat(file).hasBinaryContent(before);
        assertThat(rows.values()).allMatch(count -> count > 0);
        try (Rig original = new Rig(data);
                Rig copy = onTheCopy()) {
            List<String> tables = original.database.read(sql -> sql.queryForList(
                    "SELECT name FROM sqlite_master WHERE type = 'table'"
                            + " AND name NOT IN ('counter', 'probe', 'flyway_schema_history')",
                    String.class));
            assertThat(rows).containsOnlyKeys(tables);
            assertThat(observe(copy)).isEqualTo(observe(original));
            assertThat(copy.brawl("name: next").status().agentCount()).isEqualTo(10);
        }
    }

    private static List<Object> observe(Rig rig) {
        LiveWorld world = rig.worlds.get("arena");
        return List.of(
                LiveWorld.await(world.submit(StoredFixtures.KEYED_BATCH, "key")),
                checksum(world),
                world.status().description(),
                world.status().tick(),
                rig.archetypes.revisions("imp"),
                rig.archetypes.library().names());
    }

    @Test
    void aRunningServerAndAFilledDatabaseAreRefused() throws IOException {
        String instance;
        try (Rig rig = new Rig(data)) {
            instance = rig.brawl("description: \"a\\0b\", hot_reload: false")
                    .status()
                    .instance();
            assertThatThrownBy(() -> StoreCopy.run(data, target)).hasMessageContaining("in use");
        }
        StoreCopy.run(data, target);

        assertThatThrownBy(() -> StoreCopy.run(data, target)).hasMessageContaining("already holds a store");
        try (Rig copy = onTheCopy()) {
            assertThat(copy.worlds.status("arena"))
                    .extracting("description", "instance", "hotReload")
                    .containsExactly("a\0b", instance, false);
        }
    }
}
