package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActingTest {
    private static Actor acting(String node) {
        return Actor.running("{" + node + "}", "blackboard: {other: {type: agent}, found: {type: agent}}");
    }

    @Test
    void spawnScattersAgentsOfAnotherTeamOnItsOwnSideOfAWall() {
        Actor actor = new Actor("walls: [[{x: 2, y: -20}, {x: 2.2, y: -20}, {x: 2.2, y: 20}, {x: 2, y: 20}]]")
                .define("imp", "tree: fail")
                .spawn(
                        "blackboard: {reach: 3}",
                        "tree: {spawn: {archetype: imp, count: 40, spread: 2 * reach, team: wild}}")
                .tick(1);

        assertThat(actor.arena().world().query().agents("wild", "imp", 0, 99).stream()
                        .map(AgentView::position))
                .hasSize(40)
                .allMatch(place -> place.x() < 2 && place.distanceTo(Vec.ZERO) <= 6)
                .anyMatch(place -> place.distanceTo(Vec.ZERO) > 4);
    }

    @Test
    void dealDamageHitsTheTargetOfPerceptionAtTheEndOfTheTick() {
        Actor actor = Actor.running("{deal_damage: 7}", "modules: {perception: {}}");

        assertThat(actor.results(1)).isEqualTo("F");
        actor.foe(5, 0);
        assertThat(actor.results(1)).isEqualTo("S");
        assertThat(actor.events()).containsExactly("damaged agent=2 amount=7 hp=93 source=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"deal_damage", "heal"})
    void theTargetMustBeAliveAndInRangeAndSoMustTheActorBeAlive(String type) {
        Actor actor =
                acting("sequence: [always_succeed: [condition: ai_is_dead], " + type + ": {target: other, range: 2}]");
        long other = actor.foe(2, 0);

        assertThat(actor.set("other: " + other).results(1)).isEqualTo("S");
        assertThat(actor.move(other, 2.01, 0).results(1)).isEqualTo("F");
        assertThat(actor.move(other, 1, 0).kill(other).results(1)).isEqualTo("F");
        assertThat(actor.update(other, "hp: 50").kill(Actor.ID).results(1)).isEqualTo("F");
        assertThat(actor.arena().agent(other).hp()).isEqualTo(50);
    }

    @Test
    void aDeadBomberHitsTheHostilesRoundIt() {
        Actor actor = acting(
                "sequence: [condition: ai_is_dead, deal_damage: {amount: 30, target: self, radius: 3, when_dead: true}, despawn]");
        actor.foe(3, 0);
        actor.foe(3.1, 0);
        actor.puppet(1, 0, "");
        actor.puppet(0, -1, "team: others");

        assertThat(actor.update(Actor.ID, "hp: 0").tick(1).events())
                .containsExactly(
                        "died agent=1 source=null",
                        "damaged agent=2 amount=30 hp=70 source=1",
                        "damaged agent=5 amount=30 hp=70 source=1",
                        "despawned agent=1");
    }

    @Test
    void aRadiusIsCentredOnTheTarget() {
        Actor actor = acting("deal_damage: {amount: 1, target: other, radius: 1}");
        actor.set("other: " + actor.foe(10, 0)).foe(11, 0);
        actor.foe(0.5, 0);

        assertThat(actor.tick(1).events())
                .containsExactly("damaged agent=2 amount=1 hp=99 source=1", "damaged agent=3 amount=1 hp=99 source=1");
    }

    @Test
    void twoAgentsCanKillEachOtherOnOneTick() {
        Actor actor = Actor.running("{deal_damage: 100}", "modules: {perception: {}}");
        actor.arena().spawn("actor", 1, 0, "team: foes");

        assertThat(actor.tick(1).events())
                .filteredOn(event -> event.startsWith("died"))
                .containsExactly("died agent=2 source=1", "died agent=1 source=2");
    }

    @Test
    void healMendsItselfByDefaultUpToFullHealth() {
        assertThat(acting("heal: 30")
                        .damage(Actor.ID, 50)
                        .each(2, it -> it.view().hp()))
                .containsExactly(80.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radius: 99                                      | 4
            relation: ally                                  | 2
            relation: any                                   | 2
            team: green                                     | 6
            team: default                                   | 2
            relation: ally, team: green                     | null
            radius: 4                                       | 4
            radius: 3.9                                     | null
            where: hp(it) < 100                             | 6
            where: team(it) == 'foes' and it.y > 0          | 5
            relation: any, order_by: hp(it)                 | 3
            order_by: "-distance(self, it)"                 | 6
            min_count: 3                                    | 4
            min_count: 4                                    | null
            """)
    void findAgentPicksTheBestOfTheLivingOthers(String properties, String found) {
        Actor actor = acting("find_agent: {variable: found, " + properties + "}");
        actor.puppet(2, 0, "");
        actor.puppet(3, 0, "hp: 10");
        actor.foe(4, 0);
        actor.foe(0, 4);
        actor.puppet(900, 0, "team: green, hp: 20");
        actor.kill(actor.foe(1, 0));

        assertThat(actor.results(1)).isEqualTo(found.equals("null") ? "F" : "S");
        assertThat(actor.variable("found")).isEqualTo(found);
    }

    @Test
    void notifyReachesLivingAlliesInItsRadiusBetweenTicks() {
        Actor actor = acting("run_limit: [notify: {variable: other, value: self, radius: 5}]");
        Arena arena = actor.define(
                        "listener",
                        "blackboard: {other: {type: agent}}",
                        "tree: {sequence: [condition: alive(other), emit: heard, wait: 9]}")
                .arena();
        long near = arena.spawn("listener", 5, 0, "");
        List<Long> deaf = List.of(
                Actor.ID,
                arena.spawn("listener", 5.1, 0, ""),
                arena.spawn("listener", 1, 0, "team: foes"),
                arena.spawn("listener", 1, 0, "hp: 0"));
        actor.puppet(1, 0, "");

        assertThat(actor.signalTicks(3)).containsExactly(1);
        assertThat(arena.agent(near).blackboard()).containsEntry("other", new Datum.AgentId(Actor.ID));
        assertThat(deaf).map(id -> arena.agent(id).blackboard().get("other")).containsOnly(Datum.NULL);
    }

    @Test
    void whenAWholeCrowdCallsAtOnceTheHighestIdThatEachCanHearWins() {
        Arena arena = new Arena();
        arena.define("caller", "tree: {notify: {variable: other, value: self, radius: 5}}");
        long lone = arena.spawn("caller", -50, 0, "");
        long listener = arena.spawn("caller", -51, 0, "");
        List<Long> crowd = arena.must("op: spawn, archetype: caller, count: 3000");
        long last = crowd.get(crowd.size() - 1);

        arena.tick(1);

        assertThat(arena.agent(listener).blackboard()).containsEntry("other", new Datum.AgentId(lone));
        assertThat(arena.agent(last).blackboard()).containsEntry("other", new Datum.AgentId(last - 1));
        assertThat(crowd.subList(0, crowd.size() - 1))
                .map(id -> arena.agent(id).blackboard().get("other"))
                .containsOnly(new Datum.AgentId(last));
    }

    @Test
    void spawnMakesAgentsOnItsOwnTeamUntilTheWorldIsFull() {
        Actor actor = new Actor("max_agents: 6")
                .define("imp", "team: imps", "blackboard: {master: {type: agent}}")
                .spawn(
                        "team: red",
                        "tree: {spawn: {archetype: imp, count: 2, position: {x: 1, y: 2}, blackboard: {master: self}}}");

        assertThat(actor.results(3)).isEqualTo("SSF");
        assertThat(actor.arena().world().query().agents(null, "imp", 0, 9))
                .hasSize(4)
                .allSatisfy(imp -> {
                    assertThat(imp.team()).isEqualTo("red");
                    assertThat(imp.position()).isEqualTo(new Vec(1, 2));
                    assertThat(imp.blackboard()).containsEntry("master", new Datum.AgentId(Actor.ID));
                });
    }

    @Test
    void anArchetypeThatSpawnsItselfStopsAtMaxAgents() {
        Actor actor = new Actor("max_agents: 50").spawn("tree: {spawn: actor}");

        assertThat(actor.each(8, it -> it.arena().world().agentCount())).containsExactly(2, 4, 8, 16, 32, 50, 50, 50);
    }

    @Test
    void despawnTakesEffectAtTheEndOfTheTickAndOnlyOnce() {
        Actor actor = acting("sequence: [despawn, despawn, emit: goodbye]");

        assertThat(actor.tick(2).events())
                .containsExactly("signal agent=1 signal=goodbye data={}", "despawned agent=1");
    }
}
