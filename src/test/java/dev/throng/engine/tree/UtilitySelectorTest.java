package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.tree.composite.UtilitySelector.Score;
import org.junit.jupiter.api.Test;

class UtilitySelectorTest {
    private static Actor choosing(String properties, String children) {
        return Actor.running(
                "{utility_selector: {" + properties + ", children: [" + children + "]}}",
                "blackboard: {n: 0, foe: {type: agent}}");
    }

    @Test
    void triesTheChildrenByScoreAndTheEarlierOfEquals() {
        String children = "probe: a F, probe: b F, probe: c F, probe: d FS";

        assertThat(choosing("scores: [-1, 5, 9, 5]", children).trace(2)).isEqualTo("C B D A F, C B D S");
    }

    @Test
    void abortsTheRunningChildOnlyForALeadOfMoreThanTheInertia() {
        Actor actor = choosing("scores: [n, 5], inertia: 2", "probe: a R, probe: b R");

        assertThat(actor.trace(1)).isEqualTo("B R");
        assertThat(actor.set("n: 7").trace(1)).isEqualTo("b R");
        assertThat(actor.set("n: 7.5").trace(1)).isEqualTo("A !b R");
        assertThat(actor.set("n: 3").trace(1)).isEqualTo("a R");
        assertThat(actor.set("n: 2").trace(1)).isEqualTo("B !a R");
    }

    @Test
    void aLeaderThatFailsLeavesTheRunningChildAlone() {
        assertThat(choosing("scores: [9, 5]", "probe: a FFS, probe: b R").trace(3))
                .isEqualTo("A B R, A b R, A !b S");
    }

    @Test
    void whenTheRunningChildFailsTheNextBestRunsInTheSameTick() {
        Actor actor = choosing("scores: [n, 5, 1], inertia: 9", "probe: a R, probe: b RF, probe: c R");

        assertThat(actor.trace(1)).isEqualTo("B R");
        assertThat(actor.set("n: 6").trace(1)).isEqualTo("b A R");
    }

    @Test
    void aChildWhoseScoreIsMissingIsLeftOut() {
        Actor actor = choosing("scores: [hp(foe), 1]", "probe: a R, probe: b F");
        long foe = actor.foe(1, 0);

        assertThat(actor.trace(1)).isEqualTo("B F");
        assertThat(actor.set("foe: " + foe).trace(1)).isEqualTo("A R");
        assertThat(actor.despawn(foe).trace(1)).isEqualTo("B !a F");
    }

    @Test
    void aDebuggerSeesTheScoresOfTheLastRun() {
        Actor actor = choosing("scores: [n + 1, hp(foe), 4]", "{invert: [fail]}, succeed, succeed");

        assertThat(actor.arena().world().query().inspect(Actor.ID).scores()).isEmpty();
        actor.tick(1).set("n: 7");
        assertThat(actor.arena().world().query().inspect(Actor.ID).scores())
                .containsExactly(new Score(1, 1), new Score(4, 4));
    }

    @Test
    void needsAScoreForEachChild() {
        assertThatThrownBy(() -> choosing("scores: [1]", "succeed, fail"))
                .hasMessageContaining("tree.utility_selector.scores: there are 1 scores for 2 children");
    }
}
