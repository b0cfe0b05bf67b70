package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest {
    @Test
    void agentsKeepPositionShareOfHealthAndVariablesOfTheSameNameAndTypeAndTheTreeRestarts() {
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
        assertThat(actor.view()).extracting(AgentView::position, AgentView::hp).containsExactly(new Vec(3, 4), 450.0);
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
    @ValueSource(strings = {"tired", ""})
    void cooldownsRunOn(String name) {
        String cooldown = "{cooldown: {duration: 1, cooldown_state_var: '" + name + "', child: {emit: hit}}}";
        Actor actor = Actor.running(cooldown).tick(3);

        assertThat(actor.define("actor", "tree: {selector: [fail, " + cooldown + "]}")
                        .signalTicks(8))
                .containsExactly(0, 10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10                          | 50              | 11              | 50
            false                       | true            | true            | true
            calm                        | wild            | tame            | wild
            {x: 1, y: 2, z: 3}          | {x: 4, y: 5}    | {x: 1, y: 3}    | {x:4,y:5}
            {type: vector, value: null} | {x: 4, y: 5}    | {x: 0, y: 0}    | {x:4,y:5}
            [1, {x: 1, y: 2}]           | [2]             | [1]             | [2]
            """)
    void aNewFirstValueReachesThoseThatStillHoldTheOldOne(String first, String revised, String own, String shown) {
        Actor actor = new Actor()
                .define("base", "blackboard: {v: " + first + "}")
                .spawn("extends: base")
                .tick(1);
        long other = actor.arena().spawn("actor", 5, 0, "blackboard: {v: " + own + "}");
        Datum held = actor.arena().agent(other).blackboard().get("v");

        actor.arena().define("base", "blackboard: {v: " + revised + "}");

        assertThat(actor.variable("v")).isEqualTo(shown);
        assertThat(actor.arena().agent(other).blackboard()).containsEntry("v", held);
    }

    @Test
    void aNewFirstValueReachesASubtreesVariableAndTheAmmunition() {
        Actor actor = new Actor()
                .define("inner", "blackboard: {pause: 9}", "tree: {sequence: [wait: pause, emit: done]}")
                .spawn("tree: {subtree: inner}")
                .tick(1);

        actor.define("inner", "blackboard: {pause: 0.2}", "tree: {sequence: [wait: pause, emit: done]}");
        actor.define("actor", "blackboard: {ai_has_ammo: false}", "tree: {subtree: inner}");

        assertThat(actor.signalTicks(4)).containsExactly(3);
        assertThat(actor.variable("ai_has_ammo")).isEqualTo("false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | 300 | 300 | blue
            hp: 7                 | 21  | 300 | blue
            hp: 0                 | 0   | 300 | blue
            max_hp: 80, team: own | 80  | 80  | own
            """)
    void aNewHealthAndTeamReachThoseThatStillHaveTheOldOnes(String fields, double hp, double maxHp, String team) {
        Arena arena = new Arena("dormancy: {}");
        arena.define("imp", "{health: 100, team: red, tree: wander}");
        long id = arena.spawn("imp", 0, 0, fields);

        arena.tick(2).define("imp", "{health: 300, team: blue, tree: wander}");

        assertThat(arena.tick(1).agent(id))
                .extracting(AgentView::hp, AgentView::maxHp, AgentView::team)
                .containsExactly(hp, maxHp, team);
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
    void anAgentThatLosesPerceptionForgetsItsTargetThoughItKeepsThreat() {
        Actor actor = new Actor().spawn("modules: {perception: {}, threat: {}, combat: {}}");
        long foe = actor.foe(1, 0);
        assertThat(actor.tick(1).arena().agent(foe).hp()).isEqualTo(90);

        actor.define("actor", "modules: {threat: {}, combat: {}}");

        assertThat(actor.tick(30).arena().agent(foe).hp()).isEqualTo(90);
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
