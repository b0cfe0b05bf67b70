package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionFunctionsTest {
    private static final String WATCHER = """
            blackboard: {other: {type: agent}}
            tree: {sequence: [set_var: {variable: f, value: facing(other)}, set_var: {variable: v, value: velocity(other)}]}
            """;

    @Test
    void theyReadWhatTheGameSaysOfAPuppetAndFailForNull() {
        Actor actor = new Actor().spawn(WATCHER);
        long puppet = actor.foe(5, 0);

        assertThat(actor.results(1)).isEqualTo("F");
        actor.set("other: " + puppet).update(puppet, "facing: 1.5, velocity: {x: 2, y: -3}");
        assertThat(actor.tick(1).variable("f") + " " + actor.variable("v")).isEqualTo("1.5 {x:2,y:-3}");
    }

    @Test
    void theyGiveTheLastTicksValuesWhoeverRunsFirst() {
        Arena arena = new Arena();
        long before = arena.spawn(WATCHER);
        long walker = arena.spawn("tree: {wander: {min_interval: 0.1, max_interval: 0.1}}");
        long after = arena.spawn(WATCHER);
        List<Long> watchers = List.of(before, after);
        watchers.forEach(id -> arena.must("op: update, agent: " + id + ", blackboard: {other: " + walker + "}"));

        for (int tick = 0; tick < 5; tick++) {
            AgentView was = arena.agent(walker);
            arena.tick(1);

            assertThat(arena.agent(walker).velocity()).isNotEqualTo(was.velocity());
            watchers.forEach(id -> assertThat(arena.agent(id).blackboard())
                    .containsEntry("f", new Datum.Num(was.facing()))
                    .containsEntry(
                            "v",
                            new Datum.Vector(was.velocity().x(), was.velocity().y())));
        }
    }

    @Test
    void theyWorkBetweenTicks() {
        Actor actor = new Actor()
                .spawn("modules: {perception: {view_distance: 10 + facing(self)}}")
                .tick(1)
                .update(Actor.ID, "facing: 2");

        assertThat(actor.arena().world().query().inspect(Actor.ID).sight().viewDistance())
                .isEqualTo(12);
    }
}
