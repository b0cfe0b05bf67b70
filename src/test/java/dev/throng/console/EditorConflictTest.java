package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WindowType;

/** No edit is lost to another author, or to a server that does not answer. */
class EditorConflictTest {
    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    private final String name = yard.name() + "_text";
    private final String path = "/archetypes/" + name;
    private final String query = yard.query() + "&edit=" + name;

    @Test
    void theSecondOfTwoTabsSeesTheDifferenceAndChooses() {
        put("team: red");
        WebDriver browser = Chromium.shared();
        String first = browser.getWindowHandle();
        page.open(server, query);
        append("_one");
        browser.switchTo().newWindow(WindowType.TAB);
        try {
            page.open(server, query);
            append("_two");
            page.press("Save");
            page.sees(".source h2", "revision 2");
        } finally {
            browser.close();
            browser.switchTo().window(first);
        }

        page.press("Save");
        page.sees("dialog .removed", "team: red_two");
        page.sees("dialog .added", "team: red_one");
        assertThat(source()).isEqualTo("team: red_two");

        put("team: third");
        page.press("Save mine");
        page.sees("dialog .removed", "team: third");
        page.press("Save mine");
        page.sees(".source h2", "revision 4");
        assertThat(source()).isEqualTo("team: red_one");
    }

    @Test
    void noticesOneThatWasDeletedOrMadeAgainWithTheSameRevision() {
        put("team: red");
        page.open(server, query);
        append("_mine");
        yard.api().delete(path).expect(204);
        put("team: remade");
        page.press("Compare");
        page.sees("dialog .removed", "team: remade");
        page.press("Take theirs");
        page.sees("code-editor", "team: remade");

        append("_again");
        yard.api().delete(path).expect(204);
        page.press("Save");
        page.sees("dialog h2", "was deleted elsewhere");
        page.press("Save mine");
        eventually(() -> assertThat(source()).isEqualTo("team: remade_again"));
    }

    @Test
    void takingTheirsCatchesUpWithASaveMadeWhileTheChoiceWasOpen() {
        put("team: red");
        page.open(server, query);
        append("_mine");
        put("team: second");
        page.press("Compare");
        put("team: third");
        page.sees(".overtaken", "Revision 3");

        page.press("Take theirs");

        page.sees("code-editor", "team: third");
        page.sees(".source h2", "revision 3");
    }

    @Test
    void aProxysFailuresAreRetriedWithAPauseAndLeaveNoError() throws IOException {
        put("team: red");
        try (FailingProxy proxy = new FailingProxy(server)) {
            proxy.refuse("/node-types|/access");
            page.open(proxy, query);
            page.sees(".outage", "The connection to the server is lost");
            page.seesNo(".empty");
            proxy.refuse("/node-types|dry_run");
            page.sees("node-reference", "Trying again");
            append("_mine");
            page.sees(".source footer", "Not checked. The server did not answer.");
            page.seesNo(".has-error");

            proxy.loseRepliesTo("PUT [^?]*$");
            page.sees(".source footer", "No problems");
            page.sees("node-reference", "cooldown");
            page.press("Save");
            page.sees(".source header", "Saving…");
            eventually(() -> assertThat(proxy.failureMillis()).hasSizeGreaterThan(1));
            List<Long> tries = proxy.failureMillis();
            assertThat(tries.get(1) - tries.get(0)).isGreaterThan(900);

            proxy.mend();
            page.sees("notice-stack", "Saved " + name + " as revision 2");
            page.seesNo("dialog, .outage, notice-stack .error");
            page.leave();
        }
    }

    @Test
    void aSlowChangeShowsAndARefusedCommandNamesOnlyItsField() {
        put("team: red");
        page.open(server, query);
        append("_mine");
        page.hold(name + "$");
        page.press("Save");
        page.sees("notice-stack", "Waiting for the server");
        page.release();
        page.sees(".source h2", "revision 2");
        assertThat(page.texts("notice-stack li")).noneMatch(notice -> notice.contains("Waiting"));

        assertThat((String) page.run("""
                        const commands = [{ op: 'damage', agent: 1, amount: 'much' }];
                        return import('/console/lib/api.js')
                          .then(({ api }) => api.post(`/worlds/${arguments[0]}/commands`, { commands }))
                          .catch((error) => error.message);
                        """, yard.name())).startsWith("amount: ");
    }

    private void append(String text) {
        page.click("code-editor .CodeMirror");
        page.type(text);
        page.sees("code-editor", text);
    }

    private void put(String source) {
        assertThat(yard.api().yaml().put(path, source).json().has("revision")).isTrue();
    }

    private String source() {
        return yard.api().get(path).expect(200).json().get("source").asString();
    }
}
