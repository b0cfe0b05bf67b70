package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.agent.Agent;
import dev.throng.engine.archetype.NodeTypes;
import dev.throng.engine.combat.Blast;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A node's exit may act, also when a command aborts it between two ticks. */
class ExitIntentsTest {
    private static final class Fuse extends Node implements Node.OnExit {
        Fuse(Blueprint blueprint) {
            super(blueprint);
        }

        @Override
        protected Status tick(Agent agent) {
            return Status.RUNNING;
        }

        @Override
        public void exit(Agent agent, boolean aborted) {
            agent.intents().add(new Blast(agent.ref(), agent.x(), agent.y(), 0, 3, 100, false, null, 0));
        }
    }

    private final Arena arena =
            new Arena(NodeTypes.STANDARD.with(NodeType.of("fuse", Group.UTILITY, Fuse::new, "Explodes on exit.")));

    @ParameterizedTest
    @ValueSource(strings = {"op: damage, agent: 1, amount: 100", "op: despawn, agent: 1", "reload"})
    void anAbortSetsOffAChain(String cause) {
        arena.define("first", "tree: fuse");
        arena.define("keg", "tree: fuse");
        arena.spawn("first", 0, 0, "team: a");
        long second = arena.spawn("keg", 2, 0, "team: b");
        long third = arena.spawn("keg", 4, 0, "team: c");
        long far = arena.spawn("keg", 9, 0, "team: d");
        arena.tick(1);

        if (cause.equals("reload")) {
            arena.define("first", "tree: {wait: 1}");
        } else {
            arena.must(cause);
        }

        assertThat(arena.agent(second).dead()).isTrue();
        assertThat(arena.agent(third).dead()).isTrue();
        assertThat(arena.agent(far).hp()).isEqualTo(100);
        assertThat(arena.newEvents()).extracting(Event::type).doesNotContain(EventType.AGENT_ERROR);
    }

    @Test
    void anExitAfterAStoppedTickDeliversNoneOfThatTicksNotices() {
        arena.define("keg", "tree: fuse");
        arena.define("listener", "{blackboard: {alarm: false}, tree: {wait: 9}}");
        arena.define("raider", """
                blackboard: {alarm: false}
                tree:
                  sequence:
                    - notify: {variable: alarm, radius: 50}
                    - deal_damage: {amount: 100, target: self, radius: 3}
                    - deal_damage: {amount: 100, target: self, radius: 3}
                """);
        long keg = arena.spawn("keg", 0, 0, "team: a");
        long raider = arena.spawn("raider", 2, 0, "team: b");
        long listener = arena.spawn("listener", 20, 0, "team: b");
        Supervisor stopsAtTheFirstDeath = new Supervisor() {
            @Override
            public void checkTime() {
                if (arena.newEvents().stream().anyMatch(event -> event.type() == EventType.DIED)) {
                    throw new StoppedException("time is up");
                }
            }
        };

        assertThatThrownBy(() -> arena.world().tick(Workers.SOLO, stopsAtTheFirstDeath))
                .hasMessage("time is up");

        assertThat(arena.agent(keg).dead()).isTrue();
        assertThat(arena.agent(raider).dead()).isTrue();
        assertThat(arena.agent(listener).blackboard()).containsEntry("alarm", Datum.FALSE);
    }
}
