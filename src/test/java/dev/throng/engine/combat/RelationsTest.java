package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.team.RelationRules;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelationsTest {
    private static final String TEAMS = "teams: {town: {default: neutral}, default: {ally: [pets]}}";

    @Test
    void perceptionPassesOverAnyNumberOfFriendsAndDropsATargetWhenPeaceIsMade() {
        Actor actor = new Actor(TEAMS).spawn("modules: {perception: {use_fov: false}}");
        actor.puppet(1, 0, "team: town, count: 200");
        actor.puppet(1, 0, "team: pets");
        assertThat(actor.tick(1).variable("ai_target")).isEqualTo("null");

        long foe = actor.foe(1.5, 0);
        assertThat(actor.tick(1).variable("ai_target")).isEqualTo("" + foe);

        actor.arena().must("op: set_relation, team: foes, other: default, relation: Neutral");
        actor.arena().saveAndRestore();
        assertThat(actor.tick(1).variable("ai_target")).isEqualTo("null");
    }

    @ParameterizedTest
    @CsvSource({"hostile, 4", "neutral, 3", "ally, 2"})
    void findAgentAndTheFunctionFollowThem(String relation, String found) {
        Actor actor = new Actor(TEAMS)
                .spawn(
                        "blackboard: {it_is: unknown}",
                        "tree: {sequence: [find_agent: {variable: who, relation: %s}, set_var: {variable: it_is, value: 'relation(self, who)'}]}"
                                .formatted(relation));
        actor.puppet(3, 0, "team: pets");
        actor.puppet(2, 0, "team: town");
        actor.foe(4, 0);

        assertThat(actor.tick(1).variable("who")).isEqualTo(found);
        assertThat(actor.variable("it_is")).isEqualTo(relation);
    }

    @Test
    void aNodesBlastSparesThemAndNotifyReachesAlliesButTheOpHitsAll() {
        Actor actor = new Actor(TEAMS)
                .define("listener", "blackboard: {alarm: false}")
                .spawn(
                        "blackboard: {alarm: false}",
                        "tree: {sequence: [deal_damage: {target: self, radius: 5}, notify: {variable: alarm, value: true, radius: 5}]}");
        List<Long> others = Stream.of("pets", "town", "foes")
                .map(team -> actor.arena().spawn("listener", 1, 0, "team: " + team))
                .toList();

        List<AgentView> after =
                others.stream().map(actor.tick(1).arena()::agent).toList();

        assertThat(after).extracting(AgentView::hp).containsExactly(100.0, 100.0, 90.0);
        assertThat(after)
                .extracting(view -> view.blackboard().get("alarm"))
                .containsExactly(Datum.TRUE, Datum.FALSE, Datum.FALSE);
        assertThat(actor.arena().must("op: area_damage, amount: 1, radius: 5, center: {x: 0, y: 0}, source: 1"))
                .isEqualTo(others);
    }

    @ParameterizedTest
    @CsvSource({"pets, true", "town, false", "foes, false"})
    void onlyAlliesKeepOutOfEachOthersWay(String team, boolean avoids) {
        Actor actor = new Actor(TEAMS).spawn("tree: {move_to: {target: {x: 8, y: 0}, speed: 2}}");
        long other = actor.puppet(4, 0, "team: " + team);

        List<Double> gaps = actor.each(
                60, each -> each.position().distanceTo(each.arena().agent(other).position()));

        assertThat(Collections.min(gaps) > 0.8).isEqualTo(avoids);
    }

    @Test
    void contradictionsAreFaults() {
        assertThatThrownBy(() -> new Arena("teams:", "  a: {ally: [b]}", "  b: {hostile: [a]}", "  c: {neutral: [c]}"))
                .isInstanceOfSatisfying(
                        InvalidDocumentException.class,
                        e -> assertThat(e.faults())
                                .containsExactly(
                                        new Fault(
                                                "teams.b.hostile",
                                                3,
                                                "'a' lists 'b' as ally, so the two cannot also be hostile; a relation holds both ways"),
                                        new Fault("teams.c.neutral", 4, "'c' is always its own ally")));
        assertThat(new Arena().send("op: set_relation, team: a, other: a, relation: hostile"))
                .isInstanceOf(Outcome.Refused.class);
    }

    @Test
    void theTableHasALimit() {
        Arena arena = new Arena();
        IntStream.range(1, RelationRules.MOST_TEAMS)
                .forEach(i -> arena.must("op: set_relation, team: hub, other: t" + i + ", relation: ally"));

        assertThat(arena.send("op: set_relation, team: hub, other: late, relation: ally"))
                .asString()
                .contains("CONFLICT", "1,024 teams");
        arena.must("op: set_relation, team: t1, other: t2, relation: neutral");
    }
}
