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

/** Fields, shortcuts, dialogs and locked controls. */
class ControlsTest {
    private static final String PATIENCE = "value-field [name=patience]";
    private static final String HOME = "value-field [name=home]";

    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void aFieldWritesOnlyOnEnterAndReturnsToTheServersValue() {
        page.open(server, yard.query() + "&agent=1");
        page.fill(PATIENCE, "6", Keys.ESCAPE);
        page.seesValue(PATIENCE, "5");
        page.fill(PATIENCE, "7");
        page.click(HOME);
        page.seesValue(PATIENCE, "5");
        page.fill(HOME, "3,", Keys.ENTER);
        page.sees("notice-stack .error", "home");
        page.seesValue(HOME, "1, 2");
        assertThat(yard.get("/agents/1").get("blackboard").toString())
                .startsWith("{\"patience\":5,")
                .contains("{\"x\":1,\"y\":2}");

        page.fill(PATIENCE, ".5", Keys.ENTER);
        page.seesValue(PATIENCE, "0.5");
        page.click(PATIENCE);
        page.fill("value-field [name=motto]", "half typ");
        yard.command("{op: update, agent: 1, blackboard: {patience: 9, motto: other}}");
        page.seesValue(PATIENCE, "9");
        page.seesValue("value-field [name=motto]", "half typ");
    }

    @Test
    void shortcutsWorkWhateverWasClickedLast() {
        page.open(server, yard.query() + "&agent=1");
        for (String control : List.of("[aria-label='Hit for 25']", "value-field [name=alert]", "[role=tab]")) {
            page.click(control);
            resumeAndFreeze();
        }
        assertThat(yard.get("/agents/1").get("hp").asInt()).isEqualTo(75);
        assertThat(yard.get("/agents/1").at("/blackboard/alert").asBoolean()).isTrue();

        try (Yard next = Yard.on(server)) {
            page.sees("top-bar option", next.name());
            openAndCloseThePicker();
            resumeAndFreeze();
            openAndCloseThePicker();
            page.type(Keys.ARROW_DOWN);
            assertThat(page.run("return document.querySelector('world-map').session.camera.y > 0"))
                    .isEqualTo(true);
            assertThat(page.address()).contains(yard.query());
        }
    }

    private void resumeAndFreeze() {
        page.type(" ");
        page.sees("time-bar .run", "Freeze");
        page.type(" ");
        page.sees("time-bar .run", "Resume");
    }

    private void openAndCloseThePicker() {
        page.click("top-bar select");
        page.find("top-bar select:open");
        page.type(Keys.ESCAPE);
        page.find("top-bar select:focus:not(:open)");
    }

    @Test
    void aButtonThatIsReachedByTabKeepsItsSpace() {
        page.open(server, yard.query());
        page.press("Zoom out (−)");
        page.actions().keyDown(Keys.SHIFT).sendKeys(Keys.TAB).keyUp(Keys.SHIFT).perform();
        page.type(" ");
        page.find("[aria-label='Labels (L)'][aria-pressed=false]");
        assertThat(yard.get("").get("clock").asString()).isEqualTo("manual");
    }

    @Test
    void aDialogAsksAgainUntilItIsAnsweredAndActsOnce() throws IOException {
        String name = yard.name() + "-made";
        try (FailingProxy proxy = new FailingProxy(server)) {
            page.open(proxy, yard.query());
            page.press("New world");
            proxy.loseRepliesTo("POST /api/v1/worlds$");
            page.fill("dialog [name=name]", name, Keys.ENTER);
            page.sees("dialog .fault", "Trying again");
            proxy.mend();
            page.sees("map-banner", "This world has no agents");
            page.seesNo("dialog");

            page.press("Delete world");
            proxy.loseRepliesTo("DELETE");
            page.press("Delete");
            page.sees("dialog .fault", "Trying again");
            page.seesNo("dialog");
            server.api().get("/worlds/" + name).expect(404);

            page.open(proxy, yard.query() + "&edit=" + yard.name());
            proxy.refuse("/revisions");
            page.press("Earlier revisions");
            page.sees("dialog", "Reading them");
            eventually(() -> assertThat(proxy.failureMillis()).isNotEmpty());
            proxy.mend();
            page.sees("dialog option", "Revision 1");
            page.leave();
        }
    }

    @Test
    void signingInWaitsOutAnOutage() throws IOException {
        try (FailingProxy proxy = new FailingProxy(TestServer.guarded())) {
            page.open(proxy, "");
            page.find("sign-in");
            proxy.refuse("/access");
            page.fill("sign-in input", TestServer.VIEWER, Keys.ENTER);
            page.sees("sign-in .fault", "Trying again");
            proxy.mend();
            page.press("viewer · Sign out");
            page.leave();
        }
    }

    @Test
    void aWorldThatWasMadeAgainMeanwhileIsNotDeleted() {
        page.open(server, yard.query());
        page.press("Delete world");
        yard.remake();
        page.press("Delete");
        page.sees("dialog .fault", "was deleted and made again");
        assertThat(yard.get("").get("agent_count").asInt()).isEqualTo(1);
    }

    @Test
    void everyControlThatAViewerCannotUseSaysWhy() {
        TestServer guarded = TestServer.guarded();
        String unexplained = """
                return [...document.querySelectorAll(':is(button, input):disabled, input[readonly]')]
                    .filter((control) => !control.closest('[title]')?.title.includes(' token'))
                    .map((control) => control.ariaLabel ?? control.innerText.trim())""";
        try (Yard other = Yard.on(guarded.api().withToken(TestServer.ADMIN))) {
            page.open(guarded, other.query() + "&agent=1");
            page.fill("sign-in input", TestServer.VIEWER, Keys.ENTER);
            page.sees("top-bar", "Read only");
            page.find(PATIENCE);
            assertThat(page.run(unexplained)).isEqualTo(List.of());

            page.press("Archetypes");
            page.find("code-editor");
            assertThat(page.run(unexplained)).isEqualTo(List.of());
            page.press("viewer · Sign out");
        }
    }
}
