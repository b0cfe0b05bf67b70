package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
            assertThat(page.find("time-bar .run").getDomAttribute("title")).isEqualTo("This needs the game token");
            page.press("Archetypes");
            page.sees(".source footer", "Read only");
            page.back();

            page.press("viewer · Sign out");
            page.fill("sign-in input", " " + TestServer.GAME + " ", Keys.ENTER);
            page.press("Step one tick (.)");
            page.sees("time-bar", "tick 1");
            eventually(() -> assertThat(page.address()).endsWith(yard.query() + "&tick=1"));
        }
    }

    @Test
    void changesWhoseRepliesAreLostAreRepeatedWithAPauseAndApplyOnce() throws IOException {
        try (Yard yard = Yard.on(TestServer.shared());
                FailingProxy proxy = new FailingProxy(TestServer.shared())) {
            page.open(proxy, yard.query() + "&agent=1");
            proxy.loseRepliesTo("/commands");
            page.press("Hit for 25");
            page.press("Step one tick (.)");
            page.click("tree-outline [data-id='7'] .gutter");
            page.sees("notice-stack", "Waiting for the server");
            eventually(() -> assertThat(proxy.failureMillis()).hasSizeGreaterThan(1));
            List<Long> tries = proxy.failureMillis();
            assertThat(tries.get(1) - tries.get(0)).isGreaterThan(900);

            proxy.loseRepliesTo("/step");
            eventually(() -> assertThat(proxy.failureMillis()).isNotEmpty());
            proxy.mend();

            page.find("time-bar .stop");
            page.seesNo("notice-stack li");
            assertThat(yard.get("/agents/1").get("hp").asInt()).isEqualTo(75);
            assertThat(yard.get("").get("tick").asInt()).isEqualTo(1);
            page.leave();
        }
    }

    @Test
    void eachPanelSaysWhyItsReadsFailUntilTheyWork() throws IOException {
        try (Yard yard = Yard.on(TestServer.shared());
                FailingProxy proxy = new FailingProxy(TestServer.shared())) {
            proxy.refuse("/feed");
            page.open(proxy, yard.query());
            page.sees(".empty", "The feed did not connect");
            proxy.refuseWithReason("/agents|/stats|/breakpoints", "the queue is full");
            page.sees("agent-list .trouble", "Cannot read the agents. The queue is full");
            page.sees("health-plots .trouble", "The queue is full");
            page.sees("map-banner .trouble", "The queue is full");
            page.clickMap(-10, 0);
            page.sees("agent-inspector .trouble", "Cannot read agent #1. The queue is full");

            proxy.refuseWithReason("/cluster", "the store is away");
            page.sees("notice-stack .error", "out of date: the store is away");
            proxy.mend();

            page.sees(".summary .hp", "100 / 100");
            page.seesNo(".trouble, notice-stack li");
            page.leave();
        }
    }

    @Test
    void aFeedThatNeverAnswersIsGivenUpAndOpenedAgain() throws IOException {
        try (Yard yard = Yard.on(TestServer.shared());
                FailingProxy proxy = new FailingProxy(TestServer.shared())) {
            proxy.neverAnswer("/feed");
            page.open(proxy, yard.query());
            page.sees(".empty", "The feed did not connect");

            proxy.mend();

            page.sees("map-legend li", "red 1");
            page.leave();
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
