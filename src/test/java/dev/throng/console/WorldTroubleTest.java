package dev.throng.console;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.worlds.RestoringWorld;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Worlds that are being restored, were stopped by the server, or cannot be read. */
class WorldTroubleTest {
    @RegisterExtension
    final Page page = new Page();

    @Test
    void aWorldThatIsBeingRestoredSaysSoAndThenOpens() {
        try (RestoringWorld world = new RestoringWorld(TestServer.shared(), "console-restoring")) {
            page.open(TestServer.shared(), "?world=console-restoring");
            page.sees(".empty h2", "Restoring console-restoring");
            page.sees("top-bar option", "console-restoring (restoring)");

            world.finish();
            page.sees("map-banner", "This world has no agents");
        }
    }

    @Test
    void aStoppedWorldStaysOnTheMapAndOneThatCannotBeReadSaysWhy(@TempDir Path data) throws SQLException {
        String store = "--throng.data-dir=" + data;
        int port;
        try (TestServer first = TestServer.start(store, "--throng.limits.memory=2MB")) {
            port = first.port();
            Http api = first.api().yaml();
            api.put("/archetypes/slime", "{team: green, tree: {spawn: slime}}").expect(201);
            api.post("/worlds", "{name: swamp, clock: manual, spawns: [{archetype: slime}]}")
                    .expect(201);
            page.open(first, "?world=swamp");
            page.sees("map-legend li", "green 1");

            api.post("/worlds/swamp/step", "ticks: 100").expect(409);
            page.sees("map-banner .fault", "The clock was stopped, because it outgrew its share of the memory");
            page.sees("map-banner .fault", "set max_agents");
            page.sees("top-bar option", "swamp (fault)");
            page.sees("map-legend li", "green");

            api.put("/archetypes/slime", "team: green").expect(200);
            page.press("Step one tick (.)");
            page.seesNo("map-banner .fault");
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("throng.db"));
                Statement sql = database.createStatement()) {
            sql.execute("DELETE FROM snapshot_chunk");
        }
        try (TestServer second = TestServer.start(store, "--server.port=" + port)) {
            page.sees(".empty", "swamp cannot be shown The world could not be restored");
            page.press("Delete world");
            page.press("Delete");
            page.seesNo("top-bar option[value=swamp]");
            second.api().get("/worlds/swamp").expect(404);
            page.leave();
        }
    }
}
