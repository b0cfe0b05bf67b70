package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Http;
import dev.throng.server.TestServer;
import dev.throng.server.worlds.RestoringWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WindowType;

/** Worlds that are being restored, were stopped by the server, cannot be read, or are made again. */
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
    void aWorldThatAnotherTabDeletesAndMakesAgainKeepsNothingOfTheOld() {
        TestServer server = TestServer.shared();
        WebDriver browser = Chromium.shared();
        try (Yard yard = Yard.on(server)) {
            yard.step(3);
            page.open(server, yard.query() + "&agent=1");
            page.sees(".summary .hp", "100 / 100");
            String wall = page.colourAt("ground", 5, 0.5);
            String first = browser.getWindowHandle();
            browser.switchTo().newWindow(WindowType.TAB);
            try {
                page.open(server, yard.query());
                page.press("Delete world");
                page.press("Delete");
                page.seesNo("dialog");
                makeAgain(yard);
            } finally {
                browser.close();
                browser.switchTo().window(first);
            }

            page.sees("map-legend li", "blue 1");
            page.sees("agent-list", "1 in the world");
            eventually(() -> assertThat(page.address()).endsWith(yard.query() + "&tick=0"));
            assertThat(page.colourAt("ground", 5, 0.5)).isNotEqualTo(wall);
        }
    }

    @Test
    void aChangeThatWaitsForAnAnswerNeverReachesTheNextWorldOfThatName() throws IOException {
        try (Yard yard = Yard.on(TestServer.shared());
                FailingProxy proxy = new FailingProxy(TestServer.shared())) {
            page.open(proxy, yard.query() + "&agent=1");
            page.sees(".summary .hp", "100 / 100");
            // The click comes first, since the outage's banner moves the button from under it.
            proxy.refuse("/commands");
            page.press("Despawn");
            eventually(() -> assertThat(proxy.failureMillis()).isNotEmpty());
            proxy.refuse("/api/");
            page.sees(".outage", "lost");
            yard.api().delete("/worlds/" + yard.name()).expect(204);
            makeAgain(yard);

            proxy.mend();

            page.sees("notice-stack", "was deleted and made again");
            page.sees("notice-stack .error", "change");
            page.sees("map-legend li", "blue 1");
            assertThat(yard.get("").get("agent_count").asInt()).isEqualTo(1);
            page.leave();
        }
    }

    /** With no wall, and another agent 1. */
    private static void makeAgain(Yard yard) {
        yard.api().yaml().post("/worlds", """
                        name: %s
                        clock: manual
                        bounds: {min: {x: -20, y: -15}, max: {x: 20, y: 15}}
                        spawns: [{archetype: %1$s, team: blue}]
                        """.formatted(yard.name())).expect(201);
    }

    @Test
    void aStoppedWorldStaysOnTheMapAndOneThatCannotBeReadSaysWhy(@TempDir Path data) throws SQLException {
        String store = "--throng.data-dir=" + data;
        int port;
        try (TestServer first = TestServer.start(store, "--throng.limits.memory=12MB")) {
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
            api.post("/worlds/swamp/step", "ticks: 100").expect(200);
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
