package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.util.Base64;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class EditorTest {
    private static final String TREE = """
            [gd_resource type="BehaviorTree" load_steps=3 format=3]

            [sub_resource type="BTWait" id="BTWait_1"]
            duration = 2.5

            [sub_resource type="BTSequence" id="BTSequence_1"]
            children = [SubResource("BTWait_1")]

            [resource]
            root_task = SubResource("BTSequence_1")
            """;

    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void marksErrorsOnTheirLinesAndSavingChangesTheRunningAgents() {
        page.open(server, yard.query() + "&agent=1");
        page.hold("/node-types");
        page.press("Edit its archetype");
        page.click("archetype-editor tree-outline [data-id='5']");
        page.release();
        page.sees("node-reference .current", "trigger_on_failure");

        page.click("tree-outline [data-id='7']");
        page.type(Keys.END, Keys.ENTER, "- wandr");
        page.sees(".has-error", "23 - wandr");
        page.sees(".has-error .line-note", "did you mean 'wander'?");
        page.seesNo("tree-outline .marked");
        page.press("Save");
        page.sees("notice-stack .error", "wandr");

        page.press("1 error");
        page.type(Keys.BACK_SPACE);
        page.typeWithControl(" ");
        page.sees("tree-outline .marked", "wander");
        page.seesNo(".has-error");

        page.press("World");
        page.find("world-map");
        page.back();
        page.sees("archetype-view nav a", yard.name() + " unsaved");
        assertThat(yard.get("/agents/1/tree").toString()).doesNotContain("wander");

        page.find("code-editor .CodeMirror");
        page.typeWithControl("s");
        page.sees("notice-stack", "Saved " + yard.name() + " as revision 2");
        page.press("World");
        page.sees("tree-outline .node", "wander");
    }

    @Test
    void followsASaveMadeElsewhereButNeverLosesAnEdit() {
        page.open(server, yard.query() + "&edit=" + yard.name());
        page.sees("code-editor", "team: red");
        saveElsewhere("team: green");
        page.sees("code-editor", "team: green");

        page.click("code-editor .CodeMirror");
        page.type("ish");
        saveElsewhere("team: blue");
        page.sees(".note", "Revision 3 was saved elsewhere");
        page.sees("code-editor", "team: greenish");

        page.press("Earlier revisions");
        page.click("dialog option[value='1']");
        page.press("Open");
        page.sees("code-editor", "team: red");
        page.press("Revert");
        page.sees("code-editor", "team: blue");
    }

    @Test
    void writesANewArchetypeAndDeletesItBeforeTheServerListsIt() {
        page.open(server, yard.query() + "&edit=console_new");
        page.press("Write one");
        page.press("Create");
        page.sees(".source footer", "No problems");
        page.hold("/archetypes$");
        page.press("Save");
        page.sees(".source h2", "console_new revision 1");
        yard.api().get("/archetypes/console_new").expect(200);

        page.press("Delete archetype");
        page.press("Delete");
        eventually(() -> yard.api().get("/archetypes/console_new").expect(404));
        page.release();
        page.seesNo("dialog");
    }

    @Test
    void importsADroppedLimboAiTree() {
        page.open(server, yard.query() + "&edit=" + yard.name());
        drop("cut.tres", TREE.substring(0, 30).getBytes(UTF_8));
        page.sees("notice-stack .error", "cut.tres");
        drop("old.yaml", "description: Épée".getBytes(ISO_8859_1));
        page.sees("notice-stack .error", "old.yaml is not UTF-8");
        assertThat(page.address()).endsWith("edit=" + yard.name());

        drop("Garde à vous.tres", TREE.getBytes(UTF_8));
        page.sees(".source h2", "Garde_a_vous new");
        page.sees("tree-outline .node", "wait 2.5");
        page.press("Save");
        eventually(() -> yard.api().delete("/archetypes/Garde_a_vous").expect(204));
    }

    private void saveElsewhere(String source) {
        yard.api().yaml().put("/archetypes/" + yard.name(), source).expect(200);
    }

    /** WebDriver cannot drag from the desktop, so this sends the event that such a drop would. */
    private void drop(String name, byte[] content) {
        String base64 = Base64.getEncoder().encodeToString(content);
        page.run("""
                const dataTransfer = new DataTransfer();
                const bytes = Uint8Array.from(atob(arguments[2]), (byte) => byte.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], arguments[1]));
                arguments[0].dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                """, page.find("code-editor .CodeMirror-scroll"), name, base64);
    }
}
