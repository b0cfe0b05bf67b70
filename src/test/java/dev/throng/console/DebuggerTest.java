package dev.throng.console;

import static dev.throng.console.Page.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class DebuggerTest {
    @RegisterExtension
    final Page page = new Page();

    private final TestServer server = TestServer.shared();

    @AutoClose
    private final Yard yard = Yard.on(server);

    @Test
    void showsTheTreeTheAnimationAndTheSightOfAClickedAgent() {
        yard.step(6);
        page.open(server, yard.query());
        page.sees("map-legend li", "red 1");
        page.clickMap(-10, 0);
        page.sees("tree-outline [data-status=running]", "play_animation Wave 0.5 s");
        page.sees("tree-outline [data-status=failure]", "condition ai_can_see");
        page.sees("animation-layers li", "Wave once 5/20 50%");
        eventually(() -> assertThat(page.address()).endsWith(yard.query() + "&agent=1&tick=6"));
        eventually(() -> assertThat(page.colourAt("agents", -10, 7)).doesNotEndWith("00"));
        assertThat(page.colourAt("agents", -10, 9)).endsWith("00");

        page.type(">>");
        page.sees("time-bar", "tick 26");
        page.sees("tree-outline [data-status=running]", "wait patience");
        page.sees("tree-outline .remaining", "9.4 s");

        page.type("g");
        page.sees("tree-graph [data-status=running]", "wait patience");
        assertThat(page.texts("tree-graph .node")).hasSize(8);
    }

    @Test
    void showsPublishedVariables() {
        server.api()
                .yaml()
                .put("/archetypes/" + yard.name(), Yard.GUARD + "publish: [patience]")
                .expect(200);
        page.open(server, yard.query() + "&agent=1");
        page.press("Published");
        page.sees("[aria-label=Published] dt", "patience");
        page.sees("[aria-label=Published] dd", "5");
    }

    @Test
    void showsThreatTokensAndUtilityScores() {
        page.open(server, yard.query() + "&agent=1");
        page.press("Tactics");
        page.sees("[aria-label=Tactics]", "It has no threat");
        yard.api().yaml().put("/archetypes/" + yard.name(), """
                        modules: {perception: {}, threat: {}}
                        tree:
                          utility_selector:
                            name: Mood
                            scores: [100 - ai_hp, 12]
                            children: [token: {pool: melee, child: {wait: 9}}, wander]
                        """).expect(200);
        yard.command("{op: spawn, archetype: " + yard.name() + ", team: blue, count: 2}");
        yard.command("{op: damage, agent: 1, source: 2, amount: 30}");
        yard.command("{op: add_threat, agent: 1, source: 3, amount: 7.5}");

        yard.step(7);

        page.sees("[aria-label=Threat]", "#2 top 30 #3 7.5");
        page.sees("[aria-label=Tokens]", "melee #2 held 0.5 s");
        page.sees("[aria-label='Scores of Mood']", "token melee running 30 wander 12");
    }

    @Test
    void editsTheBlackboardAndSaysWhyAValueIsRefused() {
        page.open(server, yard.query() + "&agent=1");
        page.fill("value-field [name=patience]", "2.5", Keys.ENTER);
        page.fill("value-field [name=home]", "-3, 4", Keys.ENTER);
        page.fill("value-field [name=motto]", "42", Keys.ENTER);
        page.click("value-field [name=alert]");
        eventually(() -> assertThat(yard.get("/agents/1").get("blackboard"))
                .hasToString("{\"patience\":2.5,\"motto\":\"42\",\"home\":{\"x\":-3,\"y\":4},\"alert\":true}"));

        page.fill("value-field [name=patience]", "soon", Keys.ENTER);
        page.sees("notice-stack .error", "a number");
        eventually(() -> assertThat(page.find("value-field [name=patience]").getDomProperty("value"))
                .isEqualTo("2.5"));
    }

    @Test
    void warnsOfAnAgentThatIsNotThere() {
        yard.api()
                .yaml()
                .put("/archetypes/" + yard.name(), "blackboard: {leader: {type: agent}}")
                .expect(200);
        page.open(server, yard.query() + "&agent=1");

        page.fill("value-field [name=leader]", "22", Keys.ENTER);

        page.sees("notice-stack .warning", "no agent 22");
    }

    @Test
    void showsUsersTextAsText() {
        String markup = "<img src=x onerror=alert(1)>";
        String named = "tree: {emit: {name: '%s', signal: '%1$s'}}".formatted(markup);
        yard.api().yaml().put("/archetypes/" + yard.name(), named).expect(200);
        yard.command("{op: update, agent: 1, team: '%s'}".formatted(markup));
        yard.step(1);
        page.open(server, yard.query() + "&agent=1");
        page.press("Events");
        for (String place : List.of("map-legend li", ".summary .chip", "tree-outline .node", ".events li")) {
            page.sees(place, markup);
        }
        assertThat(page.texts("main img")).isEmpty();
    }

    @Test
    void aBreakpointFreezesTheWorldOnTheTickThatEntersItsNode() {
        page.open(server, yard.query() + "&agent=1");
        page.find("tree-outline [data-id='0']").sendKeys(Keys.END, "b");
        page.find("time-bar .stop");
        page.press("Resume");
        page.sees("map-banner", "Agent #1 entered wait on tick 21");
        page.sees("tree-outline .marked", "wait");
        assertThat(yard.get("").get("tick").asInt()).isEqualTo(21);

        page.click("tree-outline [data-id='7'] .gutter");
        page.seesNo("time-bar .stop");
        page.press("Resume");
        eventually(() -> assertThat(yard.get("").get("tick").asInt()).isGreaterThan(21));
        page.press("Freeze");
        page.sees("time-bar button", "Resume");
        assertThat(yard.get("").get("clock").asString()).isEqualTo("manual");
    }

    @Test
    void aBreakpointKeepsToItsNodeThroughAReloadOrSaysThatItHasGone() {
        revise("wait: 1, emit: bye");
        page.open(server, yard.query() + "&agent=1");
        page.click("tree-outline [data-id='2'] .gutter");
        page.sees("tree-outline [aria-label*=breakpoint]", "emit bye");

        page.click("tree-outline [data-id='0'] .fold");
        page.seesNo("tree-outline [data-id='1']");

        revise("wait: 1, emit: hello, emit: bye");
        page.sees("tree-outline [data-id='3'][aria-label*=breakpoint]", "emit bye");
        assertThat(page.texts("tree-outline [aria-label*=breakpoint]")).hasSize(1);

        revise("wait: 1, emit: hello, wait: 2");
        page.sees("notice-stack .warning", "Agent #1 lost its breakpoint on “emit bye”");
        page.sees("agent-inspector .lost", "a reload removed that node");
        page.seesNo("tree-outline [aria-label*=breakpoint]");
        page.press("Clear 0 breakpoints and 1 lost");
        page.seesNo("agent-inspector .lost");
    }

    @Test
    void aBreakpointFiresOnTheLastTickOfItsAgent() {
        revise("wait_ticks: 2, despawn");
        page.open(server, yard.query() + "&agent=1");
        page.click("tree-outline [data-id='2'] .gutter");
        page.find("time-bar .stop");

        page.press("Resume");

        page.sees("map-banner", "Agent #1 entered despawn on tick 3");
        page.press("Tick 2");
        // Until the past is read, the inspector shows the agent as it was last seen.
        page.sees("map-banner", "Rewound to tick 2");
        page.sees("agent-inspector[aria-busy=false] tree-outline [data-status=running]", "wait_ticks");
        page.seesNo("agent-inspector .note");
    }

    @Test
    void showsAWholeFrameThatIsComputedAsALittleLess() {
        yard.api().yaml().put("/archetypes/" + yard.name(), """
                        clips: {Spin: {frames: 900, fps: 90}}
                        tree: {play_animation: Spin}
                        """).expect(200);
        yard.step(1);
        page.open(server, yard.query() + "&agent=1");
        page.sees("animation-layers li", " 0/900");

        yard.step(7);

        page.sees("animation-layers li", " 63/900");
    }

    @Test
    void theSensesTakeTheRoomThatASmallTreeLeaves() {
        revise("wait: 1");
        page.open(server, yard.query() + "&agent=1");
        page.press("Senses");
        page.sees("[aria-label=Senses] dt", "ai_hp");

        assertThat(page.run("const list = document.querySelector('[aria-label=Senses]');"
                        + "return list.scrollHeight - list.clientHeight"))
                .isEqualTo(0L);
    }

    private void revise(String sequence) {
        yard.api()
                .yaml()
                .put("/archetypes/" + yard.name(), "tree: {sequence: [" + sequence + "]}")
                .expect(200);
    }
}
