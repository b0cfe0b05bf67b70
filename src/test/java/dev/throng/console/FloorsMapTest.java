package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.floors.Meshes;
import dev.throng.server.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class FloorsMapTest {
    private static final String GROUND = "#182338ff";
    private static final String BRIDGE = "#566f92ff";
    private static final String RED = "#ff7468ff";

    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void shadesFloorsByHeightHidesThoseAboveAndClicksOnTheOneThatShows() {
        yard.api().delete("/worlds/" + yard.name()).expect(204);
        yard.api()
                .yaml()
                .post("/worlds", Meshes.BRIDGE + """
                name: %s
                clock: manual
                spawns: [{archetype: %1$s, position: {x: 10, y: 8, z: 2}}]
                """.formatted(yard.name()))
                .expect(201);
        page.open(server, yard.query());

        eventually(() -> assertThat(page.colourAt("ground", 15, 8)).isEqualTo(BRIDGE));
        assertThat(page.colourAt("ground", 15, 2)).isEqualTo(GROUND);
        assertThat(page.colourAt("ground", 23, 2)).isNotIn(GROUND, BRIDGE);
        eventually(() -> assertThat(page.colourAt("agents", 9.7, 8)).isEqualTo(RED));
        page.press("Spawn");
        page.click("tool-bar option[value=%s]".formatted(yard.name()));
        page.clickMap(16, 8);
        page.sees("map-legend li", "red 2");
        assertThat(yard.get("/agents/2").at("/position/z").asDouble()).isEqualTo(2);

        page.find("floor-control input").sendKeys(Keys.HOME);
        page.sees("floor-control", "up to 0");
        eventually(() -> assertThat(page.colourAt("ground", 15, 8)).isEqualTo(GROUND));
        assertThat(page.colourAt("agents", 9.7, 8)).endsWith("00");
        page.clickMap(16, 8);
        page.sees("map-legend li", "red 1");
        assertThat(yard.get("/agents/3").at("/position/z").asDouble()).isZero();

        page.find("floor-control input").sendKeys(Keys.END);
        page.sees("map-legend li", "red 3");
    }
}
