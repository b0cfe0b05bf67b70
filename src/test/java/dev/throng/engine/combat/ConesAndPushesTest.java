package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConesAndPushesTest {
    private static void assertAt(AgentView agent, double x, double y) {
        assertThat(agent.position().distanceTo(new Vec(x, y)))
                .as("%s", agent.position())
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"radius", "range"})
    void aConeHitsEveryHostileBeforeTheDealerAndNeedsNoTarget(String reach) {
        Actor actor = Actor.running("{deal_damage: {fov_angle: 90, %s: 3}}".formatted(reach));
        actor.update(1, "facing: " + Math.PI / 2);
        List<Long> foes =
                List.of(actor.foe(0, 3), actor.foe(-2, 2), actor.foe(2, 1.9), actor.foe(0, -1), actor.foe(0, 3.1));

        assertThat(actor.results(1)).isEqualTo("S");
        assertThat(foes)
                .extracting(id -> actor.arena().agent(id).hp())
                .containsExactly(90.0, 90.0, 100.0, 100.0, 100.0);
    }

    @Test
    void aConeNeedsAReachAndAFacing() {
        assertThatThrownBy(() -> Actor.running("{deal_damage: {fov_angle: 90}}"))
                .hasMessageContaining("needs a 'radius'");
        Actor actor = new Actor().spawn("{}");
        long east = actor.foe(2, 0);
        long west = actor.foe(-2, 0);
        String cone = "op: area_damage, amount: 1, center: {x: 0, y: 0}, radius: 3, fov_angle: 60, team: foes";

        assertThat(actor.arena().send(cone)).asString().contains("INVALID", "facing");
        assertThat(actor.arena().must(cone + ", source: 1")).containsExactly(east);
        assertThat(actor.arena().must(cone + ", source: 1, facing: 3.14")).containsExactly(west);
    }

    @Test
    void knockbackGoesAwayFromTheDealerOrTheMiddleOfTheArea() {
        Actor actor = Actor.running(
                "{sequence: [find_agent: {variable: foe}, deal_damage: {target: foe, knockback: 5}, wait: 0.5,"
                        + " deal_damage: {target: foe, radius: 2, knockback: 5}, wait: 9]}");
        long aimedAt = actor.foe(3, 4);
        long beside = actor.foe(7, 8);

        assertAt(actor.tick(3).arena().agent(aimedAt), 6, 8);
        assertAt(actor.tick(9).arena().agent(aimedAt), 9, 12);
        assertAt(actor.arena().agent(beside), 12, 8);
    }

    @Test
    void aPushSlidesOverItsDurationAndEntersRegions() {
        Actor actor = new Actor(
                        "regions: [{name: lava, events: true, points: [{x: 3, y: -1}, {x: 5, y: -1}, {x: 5, y: 1}, {x: 3, y: 1}]}]")
                .spawn("tree: {wait: 9}");
        actor.arena().must("op: push, agent: 1, by: {x: 4, y: 0}, duration: 0.4");
        assertAt(actor.tick(1).view(), 1, 0);
        actor.arena().saveAndRestore();

        assertAt(actor.tick(9).view(), 4, 0);
        assertThat(actor.events()).containsExactly("entered_region agent=1 region=lava");
    }

    @Test
    void aWallStopsItAndPlacingTheAgentEndsIt() {
        Actor actor = new Actor("walls: [[{x: 3, y: -9}, {x: 3.1, y: -9}, {x: 3.1, y: 9}, {x: 3, y: 9}]]")
                .spawn("tree: {wait: 9}");
        actor.arena().must("op: push, agent: 1, by: {x: 1000, y: 0}");
        assertThat(actor.tick(3).position().x()).isCloseTo(2.5, within(0.01));

        actor.arena().must("op: push, agent: 1, by: {x: 0, y: 5}, duration: 1");
        assertAt(actor.tick(1).move(1, 0, 0).tick(9).view(), 0, 0);
    }
}
