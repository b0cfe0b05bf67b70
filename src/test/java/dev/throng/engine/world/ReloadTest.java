package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadTest {
    @Test
    void agentsKeepPositionHealthAndVariablesOfTheSameNameAndTypeAndTheTreeRestarts() {
        Actor actor =
                Actor.running("{probe: a R}", "blackboard: {kept: 1, retyped: 1, dropped: 1, friend: {type: agent}}");
        actor.set("kept: 2, retyped: 2, friend: " + actor.foe(0, 0))
                .move(Actor.ID, 3, 4)
                .damage(Actor.ID, 10)
                .trace(2);

        actor.define(
                "actor",
                "health: 500",
                "blackboard: {added: 7, friend: {type: agent}, retyped: text, kept: 9}",
                "tree: {probe: b R}");

        assertThat(actor.trace(1)).isEqualTo("!a B R");
        assertThat(actor.view()).extracting(AgentView::position, AgentView::hp).containsExactly(new Vec(3, 4), 90.0);
        assertThat(actor.view().blackboard()).containsOnlyKeys("added", "friend", "retyped", "kept");
        assertThat(Stream.of("added", "friend", "retyped", "kept").map(actor::variable))
                .containsExactly("7", "2", "text", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {run_limit: {child: {emit: loot}}}             | {selector: [fail, {run_limit: {child: {emit: loot}}}]} | 0
            {run_limit: {child: {emit: loot}}}             | {run_limit: {child: {emit: gold}}}                     | 0
            {run_limit: {child: {emit: loot}}}             | {run_limit: {run_limit: 3, child: {emit: loot}}}       | 2
            {run_limit: {child: {emit: loot}}}             | {selector: [{run_limit: {child: {emit: new}}}, {run_limit: {child: {emit: loot}}}]} | 1
            {run_limit: {name: drop, child: {emit: loot}}} | {selector: [fail, {run_limit: {name: drop, child: {emit: gold}}}]} | 0
            {run_limit: {name: drop, child: {emit: loot}}} | {run_limit: {name: again, child: {emit: loot}}}        | 1
            """)
    void aRunLimitKeepsItsCount(String before, String after, int furtherRuns) {
        Actor actor = Actor.running(before);
        assertThat(actor.signalTicks(3)).hasSize(1);

        assertThat(actor.define("actor", "tree: " + after).signalTicks(5)).hasSize(furtherRuns);
    }

    @ParameterizedTest
    @CsvSource({"tired, 10", "'', 3"})
    void onlyNamedCooldownsRunOn(String name, int nextHit) {
        String cooldown = "{cooldown: {duration: 1, cooldown_state_var: '" + name + "', child: {emit: hit}}}";
        Actor actor = Actor.running(cooldown).tick(3);

        assertThat(actor.define("actor", "tree: {selector: [fail, " + cooldown + "]}")
                        .signalTicks(8))
                .containsExactly(0, nextHit);
    }

    @Test
    void anEditReachesAgentsThroughSubtrees() {
        Actor actor = new Actor()
                .define("inner", "tree: {probe: a R}")
                .define("outer", "tree: {subtree: inner}")
                .spawn("tree: {subtree: outer}");

        assertThat(actor.trace(1)).isEqualTo("A R");
        assertThat(actor.define("inner", "tree: {probe: b R}").trace(1)).isEqualTo("!a B R");
    }

    @Test
    void aFaultyOrAnUnchangedEditChangesNothing() {
        Actor actor = new Actor()
                .define("inner", "blackboard: {n: 1}", "tree: {probe: a R}")
                .spawn("blackboard: {n: 1}", "tree: {subtree: {archetype: inner, mapping: {n: n}}}");
        actor.trace(1);

        assertThatThrownBy(() -> actor.define("inner", "tree: wiat")).hasMessageContaining("did you mean");
        assertThatThrownBy(() -> actor.define("inner", "blackboard: {n: text}", "tree: fail"))
                .as("it would break its user")
                .hasMessageStartingWith("actor: ");
        assertThat(actor.define("inner", "blackboard: {n: 1}", "tree: {probe: a R}")
                        .trace(1))
                .isEqualTo("a R");
    }

    @Test
    void aPuppetCanBecomeAnEnemyAndBack() {
        Actor actor = new Actor().spawn("{}");
        actor.foe(9, 0);

        actor.define(
                        "actor",
                        "modules: {perception: {}, state_machine: {alert_duration: 0}, movement: {}, enemy_animation: {walk: Walk}}")
                .tick(5);
        assertThat(actor.view()).extracting(AgentView::state, AgentView::action).containsExactly("chase", "Walk");

        Vec reached = actor.define("actor", "{}").position();
        assertThat(actor.tick(5).view())
                .extracting(AgentView::position, AgentView::velocity, AgentView::state, AgentView::action)
                .containsExactly(reached, Vec.ZERO, null, null);
    }

    @Test
    void aBodyThatGrowsStepsOutOfTheWall() {
        Actor actor = new Actor("bounds: {min: {x: -1, y: -9}, max: {x: 9, y: 9}}").spawn("tree: succeed");

        assertThat(actor.define("actor", "radius: 3", "tree: succeed")
                        .position()
                        .x())
                .isCloseTo(2, within(0.01));
    }

    @Test
    void theDeadStayDeadAndDoNotFallAgain() {
        String modules = "modules: {enemy_animation: {idle: Idle, death: Death}}";
        Actor actor = new Actor().spawn(modules).kill(Actor.ID).tick(99);

        assertThat(actor.define("actor", "health: 5", modules).tick(1).layer(0))
                .extracting(AnimationView::action, AnimationView::playing)
                .containsExactly("Death", false);
    }
}
