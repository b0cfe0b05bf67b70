package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The past, and the tick in the address. */
class RewindTest {
    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void theSliderShowsThePastThroughForksThatAreCleanedUp() {
        yard.step(10);
        yard.command("{op: damage, agent: 1, amount: 30}");
        yard.step(10);
        page.open(server, yard.query() + "&agent=1");
        page.sees(".summary .hp", "70 / 100");
        page.press("Events");
        page.sees(".events li", "damaged −30, 70 left");

        page.hold("/rewind-.*/agents/");
        page.find("time-bar input").sendKeys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
        page.sees("map-banner", "Rewound to tick 3");
        page.sees("agent-inspector[aria-busy=true] .hp", "70 / 100");
        page.release();
        page.sees("agent-inspector[aria-busy=false] .hp", "100 / 100");
        page.sees("tree-outline [data-status=running]", "Wave 0.2 s");
        eventually(() -> assertThat(page.address()).endsWith("&tick=3"));
        page.sees("health-plots .present", "THE PRESENT");
        assertThat(page.texts("tool-bar button:enabled")).containsExactly("Select");

        page.type(">");
        page.sees(".summary .hp", "70 / 100");
        eventually(() -> assertThat(forks()).hasSize(1));
        page.press("Present");
        page.sees("time-bar", "tick 20");
        page.seesNo("health-plots .present");
        eventually(() -> assertThat(forks()).isEmpty());

        page.open(server, yard.query() + "&tick=5");
        page.sees("map-banner", "Rewound to tick 5");
        page.leave();
        eventually(() -> assertThat(forks()).isEmpty());
        assertThat(yard.get("").get("tick").asInt()).isEqualTo(20);
    }

    @Test
    void aDespawnedAgentCanBeRewoundToAndBranchedFrom() {
        yard.step(10);
        yard.command("{op: despawn, agent: 1}");
        yard.step(10);
        page.open(server, yard.query() + "&agent=1");
        page.sees("agent-inspector", "There is no agent #1");
        page.press("Tick 9");
        page.sees(".summary .hp", "100 / 100");

        page.press("Branch from here");
        page.press("Branch");
        eventually(() -> assertThat(page.address()).endsWith(yard.query() + "-9&agent=1&tick=9"));
        page.sees(".summary .hp", "100 / 100");
        page.sees("time-bar", "tick 9");
        yard.api().delete("/worlds/" + yard.name() + "-9").expect(204);
    }

    @Test
    void steppingOnThroughThePastStopsAtItsEnd() {
        yard.step(12);
        page.open(server, yard.query() + "&tick=10");
        page.sees("map-banner", "Rewound to tick 10");

        page.type("....>>");
        page.sees("map-banner", "Rewound to tick 12 the end of the history");
        page.type(".");
        page.press("Present");
        page.seesNo(".stage.past");
        page.press("Step one tick (.)");

        page.sees("time-bar", "tick 13");
        assertThat(yard.get("").get("tick").asInt()).isEqualTo(13);
    }

    @Test
    void aLinkToABreakpointOpensTheWorldUntilThatMovesOnAndBranchesWithItsAgent() {
        yard.api().put("/worlds/" + yard.name() + "/agents/1/breakpoints/7", "").expect(200);
        page.open(server, yard.query() + "&agent=1");
        page.press("Resume");
        eventually(() -> assertThat(page.address()).endsWith("&agent=1&tick=21"));
        String link = yard.query() + "&agent=1&tick=21";

        page.open(server, link);
        page.sees("map-banner", "Agent #1 entered wait on tick 21");
        assertThat(forks()).isEmpty();
        page.press("Branch from here");
        page.press("Branch");
        eventually(() -> assertThat(page.address()).endsWith(yard.query() + "-21&agent=1&tick=21"));
        page.sees("tree-outline [data-status=running]", "wait patience");
        yard.api().delete("/worlds/" + yard.name() + "-21").expect(204);

        yard.step(5);
        page.open(server, link);
        page.sees("map-banner", "Rewound to tick 21");
        page.press("Present");
        page.press("Resume");
        eventually(() -> assertThat(page.address()).endsWith("&agent=1"));
    }

    @Test
    void aLinkToATickOutsideTheHistorySaysWhyAndOpensThePresent() {
        yard.step(4);

        page.open(server, yard.query() + "&tick=999");

        page.sees("notice-stack .error", "Cannot show tick 999: tick 999 is outside the history");
        page.sees("map-legend li", "red 1");
        eventually(() -> assertThat(page.address()).endsWith("&tick=4"));
    }

    @Test
    void aTickOnScreenSaysWhenItHasLeftTheHistory() {
        yard.step(4);
        page.open(server, yard.query() + "&tick=2");
        page.sees("map-banner", "Branch from here");

        eventually(() -> {
            yard.step(7000);
            assertThat(yard.get("").at("/history/from").asInt()).isGreaterThan(2);
        });

        page.sees("map-banner", "Rewound to tick 2 It has left the history");
        page.seesNo("map-banner button");
    }

    @Test
    void aRewindThatIsNotAnsweredIsRetriedAndOneThatIsRefusedStaysWhereItWas() throws IOException {
        yard.step(9);
        try (FailingProxy proxy = new FailingProxy(server)) {
            proxy.loseRepliesTo("POST /api/v1/worlds$");
            page.open(proxy, yard.query() + "&tick=5");
            page.sees(".empty", "The server did not answer");
            proxy.mend();
            page.sees("map-banner", "Rewound to tick 5");
            page.seesNo(".trouble");
            eventually(() -> assertThat(forks()).hasSize(1));

            proxy.refuseWithReason("POST /api/v1/worlds$", "there is no room for a fork");
            page.type(".");
            page.sees("notice-stack .error", "Cannot show tick 6: there is no room for a fork");
            page.sees("map-banner", "Rewound to tick 5");
            assertThat(proxy.failureMillis()).hasSize(1);
            page.press("Present");
            eventually(() -> assertThat(forks()).isEmpty());
            page.leave();
        }
    }

    @Test
    void aForkThatIsNotOnScreenYetGoesWithThePage() {
        yard.step(4);
        page.open(server, yard.query());
        page.sees("map-legend li", "red 1");
        page.hold("/rewind-.*/projectiles");
        page.press("One tick back (,)");
        page.awaitHeldRequest();
        assertThat(forks()).hasSize(1);

        page.leave();

        eventually(() -> assertThat(forks()).isEmpty());
    }

    @Test
    void aForkThatIsMadeAfterThePageHasMovedOnIsDeletedUnread() {
        Yard next = Yard.on(server);
        yard.step(4);
        page.open(server, yard.query());
        page.sees("map-legend li", "red 1");
        page.hold("POST /api/v1/worlds$");
        page.press("One tick back (,)");
        page.awaitHeldRequest();
        page.run("""
                window.statuses = [];
                const send = fetch;
                window.fetch = async (url, request) => {
                  const response = await send(url, request);
                  if (url.includes('/rewind-')) statuses.push(`${request.method} ${response.status}`);
                  return response;
                };
                """);
        page.click("top-bar option[value=%s]".formatted(next.name()));
        eventually(() -> assertThat(page.run("return statuses")).isEqualTo(List.of("DELETE 404")));

        page.release();

        eventually(() -> assertThat(page.run("return statuses")).isEqualTo(List.of("DELETE 404", "DELETE 204")));
        assertThat(forks()).isEmpty();
    }

    private List<String> forks() {
        return yard.api()
                .get("/worlds")
                .json()
                .get("worlds")
                .valueStream()
                .map(world -> world.get("name").asString())
                .filter(name -> name.startsWith("rewind-"))
                .toList();
    }
}
