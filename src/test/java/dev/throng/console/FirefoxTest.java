package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** The main flows, once through in a second browser. */
class FirefoxTest {
    @AutoClose("quit")
    private FirefoxDriver browser;

    @Test
    void watchesInspectsPlaysRewindsAndEdits() {
        browser = start();
        Page page = new Page(browser);
        TestServer server = TestServer.shared();
        try (Yard yard = Yard.on(server)) {
            String puppet = "/archetypes/" + yard.name() + "_player";
            yard.api().yaml().put(puppet, "team: players").expect(201);
            page.open(server, yard.query());
            page.run("window.thrown = []; addEventListener('error', ({ message }) => thrown.push(message))");
            eventually(() -> assertThat(page.colourAt("agents", -10.3, 0)).isEqualTo("#ff7468ff"));

            page.clickMap(-10, 0);
            page.fill("value-field [name=patience]", "2.5", Keys.ENTER);
            eventually(() -> assertThat(
                            yard.get("/agents/1").at("/blackboard/patience").asDouble())
                    .isEqualTo(2.5));
            page.press("+1 s");
            page.sees("tree-outline [data-status=running]", "play_animation");

            page.press("One tick back (,)");
            page.sees("map-banner", "Rewound to tick 9");
            page.type(" ");
            page.sees("time-bar", "tick 10");

            page.press("Play");
            page.click("tool-bar option[value=%s_player]".formatted(yard.name()));
            page.clickMap(-3, 8);
            page.sees("map-legend li", "players 1");
            page.actions().keyDown("d").perform();
            eventually(() -> assertThat(yard.get("/agents/2").at("/position/x").asDouble())
                    .isGreaterThan(-2));
            page.actions().keyUp("d").sendKeys(Keys.ESCAPE).perform();
            eventually(() -> assertThat(yard.get("").get("agent_count").asInt()).isEqualTo(1));

            page.press("Archetypes");
            page.click("code-editor .CodeMirror-line");
            page.typeWithControl(Keys.HOME);
            page.type("health: 40", Keys.ENTER);
            page.typeWithControl("s");
            page.sees(".source h2", "revision 2");
            assertThat(yard.api()
                            .get("/archetypes/" + yard.name())
                            .json()
                            .get("health")
                            .asInt())
                    .isEqualTo(40);

            assertThat(page.run("return thrown")).isEqualTo(List.of());
        }
    }

    private static FirefoxDriver start() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(BrowserPrograms.require("firefox-esr", "firefox").toPath())
                .addArguments("--headless", "--width=1280", "--height=900");
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(BrowserPrograms.require("geckodriver"))
                .build();
        return new FirefoxDriver(service, options);
    }
}
