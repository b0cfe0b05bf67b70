package dev.throng.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ConnectionTest {
    @RegisterExtension
    final Page page = new Page();

    @Test
    void asksForATokenAndOffersOnlyWhatItAllows() {
        TestServer server = TestServer.guarded();
        try (Yard yard = Yard.on(server.api().withToken(TestServer.ADMIN))) {
            page.open(server, yard.query());
            page.fill("sign-in input", "wrong", Keys.ENTER);
            page.sees("sign-in .fault", "not one of this server's");

            page.fill("sign-in input", TestServer.VIEWER, Keys.ENTER);
            page.sees("map-legend li", "red 1");
            assertThat(page.texts("tool-bar button:enabled, time-bar :enabled")).containsExactly("Select");
            page.press("Archetypes");
            page.sees(".source footer", "Read only");
            page.back();

            page.press("viewer · Sign out");
            page.fill("sign-in input", " " + TestServer.GAME + " ", Keys.ENTER);
            page.press("Step one tick (.)");
            page.sees("time-bar", "tick 1");
            assertThat(page.address()).endsWith(yard.query());
        }
    }

    @Test
    void showsALostConnectionAndRecoversWhenTheServerIsBack(@TempDir Path data) {
        String store = "--throng.data-dir=" + data;
        int port;
        Yard yard;
        try (TestServer first = TestServer.start(store)) {
            port = first.port();
            page.open(first, "");
            page.sees(".empty", "No worlds yet");
            yard = Yard.on(first);
            page.sees("map-legend li", "red 1");
        }
        page.sees(".outage", "The connection to the server is lost");
        page.sees(".connection", "Reconnecting");

        try (TestServer second = TestServer.start(store, "--server.port=" + port)) {
            new Yard(second.api(), yard.name()).command("{op: update, agent: 1, team: blue}");
            page.sees("map-legend li", "blue 1");
            page.seesNo(".outage");
            page.sees(".connection", "Connected");
            page.leave();
        }
    }
}
