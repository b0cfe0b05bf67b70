package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.server.TestServer;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class MapTest {
    private static final String RED = "#ff7468ff";
    private static final String BLUE = "#58a6ffff";
    private static final String WALL = "#2b3649ff";

    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void drawsTheWorldAndSubscribesOnlyToWhatIsOnScreen() {
        page.open(server, yard.query());
        eventually(() -> assertThat(page.colourAt("agents", -10.3, 0)).isEqualTo(RED));
        assertThat(page.colourAt("ground", 5, 0.5)).isEqualTo(WALL);
        assertThat(page.colourAt("ground", 9, 0.5)).isNotEqualTo(WALL);
        page.sees("map-legend li", "red 1");
        page.sees("health-plots figure", "AGENTS 1");
        page.sees("health-plots figure", "of 100 ms");

        yard.command("{op: update, agent: 1, position: {x: -15, y: 8}}");
        eventually(() -> assertThat(page.colourAt("agents", -15.3, 8)).isEqualTo(RED));

        String held = "return document.querySelector('world-map').session.scene.feed.agents.size";
        page.pointAt(15, 0).clickAndHold().moveByOffset(-200, 0).release().perform();
        page.type("+++++");
        eventually(() -> assertThat(page.run(held)).isEqualTo(0L));
        page.type("0");
        eventually(() -> assertThat(page.run(held)).isEqualTo(1L));
    }

    @Test
    void drawsTheLevelFollowsItsChangesAndSwitchesADoorOnAClick() {
        String door = "#8a6a34ff";
        page.open(server, yard.query());
        eventually(() -> assertThat(page.colourAt("ground", 5, 0.5)).isEqualTo(WALL));
        String floor = page.colourAt("ground", 13, 3);

        yard.api().yaml().put("/worlds/" + yard.name() + "/level", """
                obstacles: [{name: gate, points: [{x: 4, y: -5}, {x: 6, y: -5}, {x: 6, y: 5}, {x: 4, y: 5}]}]
                regions: [{name: water, speed_scale: 0.5}]
                links: [{name: ledge, from: {x: -8, y: 8}, to: {x: 0, y: 8}}]
                tiles: {size: 4, origin: {x: 8, y: 0}, rows: ["#~"], legend: {"#": wall, "~": {region: water}}}
                """).expect(200);
        eventually(() -> assertThat(page.colourAt("ground", 5, 3)).isEqualTo(door));
        assertThat(page.colourAt("ground", 9, 3)).isEqualTo(WALL);
        assertThat(page.colourAt("ground", 13, 3)).isNotEqualTo(floor);
        assertThat(page.colourAt("ground", -0.25, 8)).isEqualTo("#7ddf9aff");

        page.clickMap(5, 3);
        eventually(() -> assertThat(page.colourAt("ground", 5, 3)).isNotEqualTo(door));
        assertThat(yard.get("/level").at("/obstacles/0/enabled").asBoolean()).isFalse();
        page.clickMap(5, 3);
        eventually(() -> assertThat(page.colourAt("ground", 5, 3)).isEqualTo(door));

        yard.step(2);
        yard.command("{op: remove_obstacle, obstacle: gate}");
        yard.step(2);
        eventually(() -> assertThat(page.colourAt("ground", 5, 3)).isNotEqualTo(door));
        page.open(server, yard.query() + "&tick=1");
        eventually(
                () -> assertThat(page.colourAt("ground", 5, 3)).as("the past").isEqualTo(door));
    }

    @Test
    void drawsProjectilesInFlightAndStatusEffects() {
        String projectile = "#ffe9a8ff";
        String arrow = "{op: shoot, source: 1, position: {x: -10, y: %d}, velocity: {x: 10, y: 0}}";
        yard.command(arrow.formatted(3));
        yard.command("{op: apply_effect, agent: 1, effect: burn, duration: 5, max_stacks: 3}");
        yard.step(5);
        page.open(server, yard.query());
        eventually(() ->
                assertThat(page.colourAt("agents", -5, 3)).as("fired before").isEqualTo(projectile));

        yard.command(arrow.formatted(-8));
        yard.command("{op: apply_effect, agent: 1, effect: burn, duration: 5, max_stacks: 3}");
        yard.step(5);
        eventually(() -> assertThat(page.colourAt("agents", -5, -8)).isEqualTo(projectile));
        assertThat(page.colourAt("agents", 0, 3)).isEqualTo(projectile);
        assertThat(page.colourAt("agents", -5, 3)).isNotEqualTo(projectile);
        String hasRing = """
                const canvas = document.querySelector('world-map .agents');
                const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                return new Uint32Array(data.buffer).includes(0xffff8bc9)""";
        assertThat(page.run(hasRing)).isEqualTo(true);
        page.clickMap(-10, 0);
        page.sees("agent-inspector", "burn ×2 4.5 s");

        yard.command("{op: remove_effect, agent: 1, effect: burn}");
        yard.step(10);
        eventually(() -> assertThat(page.colourAt("agents", 5, -8)).isEqualTo(projectile));
        assertThat(page.colourAt("agents", 10, 3)).as("behind the wall").isNotEqualTo(projectile);
        assertThat(page.run(hasRing)).isEqualTo(false);
    }

    @Test
    void drawsACrowdOfTenThousandAndPicksOneOutOfIt() {
        yard.command("{op: spawn, archetype: %s, count: 9999, team: blue, position: {x: 13, y: 0}, spread: 5}"
                .formatted(yard.name()));
        page.open(server, yard.query());
        page.sees("map-legend li", "blue 9,999");
        eventually(() -> assertThat(page.colourAt("agents", 13, 0)).isEqualTo(BLUE));
        assertThat(page.colourAt("agents", -10, 0)).isEqualTo(RED);
        assertThat(page.colourAt("agents", -9.2, 0.8)).as("beside the diamond").endsWith("00");
        page.clickMap(-10, 0);
        page.sees("agent-inspector", yard.name() + " #1 ");
    }

    @Test
    void clicksSpawnHitAndBlast() {
        page.open(server, yard.query());
        page.press("Spawn");
        page.click("tool-bar option[value=%s]".formatted(yard.name()));
        page.fill("tool-bar [name=count]", "3");
        page.fill("tool-bar [name=team]", "blue");
        page.clickMap(13, 5);
        page.sees("map-legend li", "blue 3");
        assertThat(yard.get("/agents/2").at("/position/x").asDouble()).isCloseTo(13, within(3.0));

        page.press("Hit");
        page.clickMap(-10, 0);
        eventually(() -> assertThat(hp(1)).isEqualTo(75));

        page.press("Blast");
        page.fill("tool-bar [name=amount]", "40");
        page.clickMap(13, 5);
        eventually(() -> assertThat(new int[] {hp(1), hp(2), hp(3), hp(4)}).containsExactly(75, 60, 60, 60));
    }

    @Test
    void theKeyboardAloneSpawnsAndSelects() {
        page.open(server, yard.query());
        page.sees("map-legend li", "red 1");
        page.type("]");
        page.sees("agent-inspector h2", "#1");

        page.type("2");
        page.click("tool-bar option[value=%s]".formatted(yard.name()));
        page.find("canvas.agents").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER);
        page.sees("map-legend li", "red 2");
        assertThat(yard.get("/agents/2").at("/position/y").asDouble()).isPositive();

        page.type(Keys.ESCAPE, Keys.ESCAPE);
        page.sees("agent-list", "2 in the world");
        page.type(Keys.ARROW_UP, Keys.ARROW_DOWN, Keys.ENTER);
        page.sees("agent-inspector h2", "#2");
    }

    @Test
    void aToolDoesNothingWhileItsNumberIsInvalid() {
        page.open(server, yard.query());
        page.press("Spawn");
        page.fill("tool-bar [name=count]", "2.5");
        page.clickMap(13, 5);
        page.sees("notice-stack .error", "Count must be a whole number, 1 or more");

        page.press("Hit");
        page.fill("tool-bar [name=amount]", "-5");
        page.clickMap(-10, 0);
        page.sees("notice-stack .error", "Damage must be a number, 0 or more");
        page.seesValue("tool-bar [name=amount][aria-invalid=true]", "-5");

        page.fill("tool-bar [name=amount]", "7");
        page.clickMap(-10, 0);
        eventually(() -> assertThat(hp(1)).isEqualTo(93));
        assertThat(yard.get("").get("agent_count").asInt()).isEqualTo(1);
    }

    @Test
    void eachTeamHasALookOfItsOwnAndKeepsItAcrossAReload() {
        String spawn = "{op: spawn, archetype: " + yard.name() + ", team: %s}";
        String looks = """
                return [...document.querySelectorAll('map-legend path')]
                    .map((path) => path.getAttribute('fill') + path.getAttribute('d'))""";
        page.open(server, yard.query());
        // The names BB and Aa have the same hash.
        for (String team : List.of("monsters", "BB", "Aa", "red_guard", "town")) {
            yard.command(spawn.formatted(team));
            page.sees("map-legend li", team + " 1");
        }
        List<?> before = (List<?>) page.run(looks);
        assertThat(before).hasSize(6).doesNotHaveDuplicates();

        yard.command("{op: despawn, agent: 3}");
        page.reload();
        page.sees("map-legend li", "Aa 1");
        yard.command(spawn.formatted("BB"));
        page.sees("map-legend li", "BB 1");
        assertThat(page.run(looks)).isEqualTo(before);
    }

    @Test
    void createsChoosesAndDeletesWorlds() {
        page.open(server, yard.query());
        page.find("world-map");
        page.press("New world");
        page.fill("dialog [name=name]", yard.name(), Keys.ENTER);
        page.sees("dialog .fault", "already exists");
        page.click("dialog [name=reuse]");
        page.fill("dialog [name=name]", "console-made", Keys.ENTER);
        page.sees("map-banner", "This world has no agents");
        JsonNode level = server.api().get("/worlds/console-made/level").json();
        assertThat(level).isEqualTo(yard.get("/level"));

        page.press("Delete world");
        page.press("Delete");
        page.seesNo("dialog");
        page.seesNo("top-bar option[value=console-made]");
        server.api().get("/worlds/console-made").expect(404);

        page.click("top-bar option[value=%s]".formatted(yard.name()));
        page.sees("map-legend li", "red 1");
        assertThat(page.address()).contains(yard.query());
        yard.close();
        page.sees(".empty", "There is no world named " + yard.name());
    }

    private int hp(int agent) {
        return yard.get("/agents/" + agent).get("hp").asInt();
    }
}
