package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.time.ZoneId;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.springframework.core.env.Environment;

class EditorTest {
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
        page.click("dialog [name=revision] [value='1']");
        page.sees("dialog [name=revision] :checked", String.valueOf(Year.now(ZoneId.systemDefault())));
        page.sees("dialog .removed", "team: greenish");
        page.click("dialog [name=compared] [value='3']");
        page.sees("dialog .removed", "team: blue");
        page.sees("dialog .added", "team: red");
        page.press("Open");
        page.sees("code-editor", "team: red");

        page.press("Revert");
        page.sees("dialog .removed", "team: red");
        page.press("Cancel");
        page.sees("code-editor", "team: red");
        page.press("Revert");
        page.sees("dialog .added", "team: blue");
        page.press("Revert");
        page.sees("code-editor", "team: blue");
    }

    @Test
    void keepsTheCursorOnItsLineThroughASaveOfItsFile() throws IOException {
        page.open(server, yard.query() + "&edit=" + yard.name());
        page.click("tree-outline [data-id='2']");
        page.seesNo(".note.file");
        Path folder = Path.of(server.bean(Environment.class).getProperty("throng.config-dir"), "archetypes");
        Path file = Files.createDirectories(folder).resolve(yard.name() + ".yaml");
        try {
            Files.writeString(file, "health: 7\n" + Yard.GUARD.replace("patience\n", "9\n"));
            page.sees("code-editor", "health: 7");
            page.sees(".note.file", "Save does not write to " + file);
        } finally {
            Files.delete(file);
        }
        page.type(" and alert");
        page.sees(".CodeMirror-activeline", "16 - condition: ai_can_see and alert");
    }

    @Test
    void followsASubtreeAsItIsMadeAndChanged() {
        String subtree = "/archetypes/" + yard.name() + "_part";
        page.open(server, yard.query() + "&edit=" + yard.name());
        page.click("tree-outline [data-id='7']");
        page.type(Keys.ENTER, "- subtree: " + yard.name() + "_part");
        page.sees(".line-note", "unknown archetype '" + yard.name() + "_part'");

        yard.api().yaml().put(subtree, "tree: wander").expect(201);
        page.sees("tree-outline .node", "wander");
        page.seesNo(".has-error");
        page.press("Save");
        page.sees(".source h2", "revision 2");

        yard.api().yaml().put(subtree, "tree: despawn").expect(200);
        page.sees("tree-outline .node", "despawn");
        saveElsewhere("team: red");
        yard.api().delete(subtree).expect(204);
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

    private void saveElsewhere(String source) {
        yard.api().yaml().put("/archetypes/" + yard.name(), source).expect(200);
    }
}
