package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.floors.Meshes;
import dev.throng.server.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The Play tool. Its puppet is agent 2. */
class PlayTest {
    private static final String PUPPET = "/archetypes/console_player";

    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();
    private final Yard yard = Yard.on(server);

    @BeforeEach
    void addPuppet() {
        yard.api().yaml().put(PUPPET, "team: players").expect(201);
    }

    @Test
    void aDrivenPlayerStopsAtWallsDrawsEnemiesAndLeaves() {
        page.open(server, yard.query());
        dropIn(1, 0);
        drive("d", () -> assertThat(at("x")).isGreaterThan(2.7));
        assertThat(at("x")).isLessThanOrEqualTo(3.5);

        yard.command("{op: update, agent: 1, position: {x: -3, y: 0}}");
        yard.step(30);
        assertThat(yard.get("/agents/1").at("/position/x").asDouble()).isPositive();
        page.type("e");
        eventually(() -> assertThat(yard.get("/agents/1").get("hp").asInt()).isEqualTo(75));

        page.type(Keys.ESCAPE);
        seesAgents(yard, 1);
    }

    @Test
    void itLandsBesideAWallAndGoesOnFromWhereverItIsPut() {
        page.open(server, yard.query());
        dropIn(4.5, 0);
        assertThat(at("x")).isBetween(3.0, 3.5);
        drive("s", () -> assertThat(at("y")).isGreaterThan(0.5));

        page.type("++++");
        // The feed's view follows the zoom a moment later, and only then is a far place out of it.
        String seesGuard = "return document.querySelector('world-map').session.scene.feed.agents.has(1)";
        eventually(() -> assertThat(page.run(seesGuard)).isEqualTo(false));
        teleport(-18, -12);
        drive("s", () -> assertThat(at("y")).isGreaterThan(-11.5));
        assertThat(at("x")).as("put off screen").isEqualTo(-18);

        teleport(5.8, 0);
        drive("d", () -> assertThat(at("x")).as("put in the wall").isGreaterThan(7));
        assertThat(at("y")).isCloseTo(0, within(1.0));
    }

    @Test
    void itLandsOnTheMeshAndStaysThere() {
        yard.api().delete("/worlds/" + yard.name()).expect(204);
        String world = Meshes.BRIDGE + "name: %s\nclock: manual\nspawns: [{archetype: %1$s}]".formatted(yard.name());
        yard.api().yaml().post("/worlds", world).expect(201);
        page.open(server, yard.query());
        dropIn(15, -2);
        assertThat(at("y")).isBetween(0.0, 1.0);
        drive("d", () -> assertThat(at("x")).isGreaterThan(16));
        assertThat(at("z")).isZero();
    }

    @Test
    void itFightsOnWhileItsEnemyIsEditedAndGoesWithThePage() {
        page.open(server, yard.query() + "&agent=1");
        dropIn(-3, 8);
        page.press("Archetypes");
        page.sees(".preview", "strike");
        page.click("code-editor .CodeMirror-line");
        page.type(Keys.END, "dd");
        page.typeWithControl("s");
        page.sees(".source h2", "revision 2");
        assertThat(at("x")).isCloseTo(-3, within(0.1));

        page.type(Keys.ESCAPE);
        drive("d", () -> assertThat(at("x")).isGreaterThan(-2));
        page.leave();
        seesAgents(yard, 1);
    }

    @Test
    void anOutageNeitherDoublesItNorLeavesItBehind() throws IOException {
        try (FailingProxy proxy = new FailingProxy(server)) {
            page.open(proxy, yard.query());
            proxy.loseRepliesTo("POST .*/agents");
            choosePuppet();
            page.clickMap(-3, 8);
            seesAgents(yard, 2);
            page.sees("tool-bar", "Dropping in");
            proxy.mend();
            page.sees("tool-bar", "move");
            seesAgents(yard, 2);

            proxy.refuse("/api/");
            page.find(".outage");
            page.type(Keys.ESCAPE);
            page.leave();
            seesAgents(yard, 2);
            proxy.mend();
            page.open(proxy, yard.query());
            seesAgents(yard, 1);
            page.leave();
        }
    }

    @Test
    void itsIdMeansNothingInAnotherWorldOfTheSameName() throws IOException {
        try (FailingProxy proxy = new FailingProxy(server)) {
            page.open(proxy, yard.query());
            dropIn(-3, 8);
            proxy.refuse("/api/");
            page.find(".outage");
            yard.remake();
            yard.command("{op: spawn, archetype: console_player, team: blue}");
            proxy.mend();

            page.sees("map-legend li", "blue 1");
            assertThat(page.texts("tool-bar")).noneMatch(text -> text.contains("move"));
            page.type("d", Keys.ESCAPE);
            eventually(() -> assertThat(page.run("return localStorage.length"))
                    .as("puppets to remove")
                    .isEqualTo(0L));
            assertThat(at("x")).isZero();
            page.leave();
        }
    }

    @Test
    void signingOutRemovesIt() {
        TestServer guarded = TestServer.guarded();
        try (Yard other = Yard.on(guarded.api().withToken(TestServer.ADMIN))) {
            other.api().yaml().put(PUPPET, "team: players").expect(201);
            page.open(guarded, other.query());
            page.fill("sign-in input", TestServer.GAME, Keys.ENTER);
            dropIn(-3, 8);
            // With the past on screen, no feed is open on the puppet's world.
            other.step(2);
            page.press("One tick back (,)");
            page.sees("map-banner", "Rewound");
            page.press("game · Sign out");
            seesAgents(other, 1);
        }
    }

    private void choosePuppet() {
        page.press("Play");
        page.click("tool-bar option[value=console_player]");
    }

    private void dropIn(double x, double y) {
        choosePuppet();
        page.clickMap(x, y);
        page.sees("tool-bar", "move");
        page.sees("map-legend li", "players 1");
    }

    private void drive(String key, Runnable until) {
        page.actions().keyDown(key).perform();
        eventually(until::run);
        page.actions().keyUp(key).perform();
        eventually(() -> assertThat(yard.get("/agents/2").get("velocity")).allMatch(part -> part.asDouble() == 0));
    }

    private void teleport(double x, double y) {
        yard.command("{op: update, agent: 2, position: {x: %s, y: %s}}".formatted(x, y));
        String seen =
                "return document.querySelector('world-map').session.scene.feed.agents.get(2)?.position.x === arguments[0]";
        eventually(() -> assertThat(page.run(seen, x)).isEqualTo(true));
    }

    private double at(String axis) {
        return yard.get("/agents/2").at("/position/" + axis).asDouble();
    }

    private static void seesAgents(Yard yard, int count) {
        eventually(() -> assertThat(yard.get("").get("agent_count").asInt()).isEqualTo(count));
    }
}
