package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.event.EventType;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A few agents can make a tick endless if each goes through the crowd many times. */
class TimeChecksTest {
    @ParameterizedTest
    @ValueSource(strings = {"{find_agent: {variable: friend, relation: ally}},", "{notify: {variable: alarm}},"})
    void aTickCanBeStoppedBetweenOneAgentsSearches(String search) {
        Arena arena = new Arena();
        arena.define(
                "snoop",
                "{blackboard: {friend: {type: agent}, alarm: false}, tree: {sequence: [" + search.repeat(8) + "]}}");
        arena.spawn("snoop", 0, 0, "count: 2");
        Supervisor impatient = new Supervisor() {
            private int checks;

            @Override
            public void checkTime() {
                if (++checks == 6) {
                    throw new StoppedException("time is up");
                }
            }
        };

        assertThatThrownBy(() -> arena.world().tick(Workers.SOLO, impatient)).hasMessage("time is up");

        assertThat(arena.tick(2).newEvents()).noneMatch(event -> event.type() == EventType.AGENT_ERROR);
    }
}
