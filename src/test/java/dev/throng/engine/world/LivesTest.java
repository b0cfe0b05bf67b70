package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands, damage, death, revival, pause and puppets. */
class LivesTest {
    private final Actor actor = Actor.running("{probe: a R}", "blackboard: {n: 1, friend: {type: agent}}");
    private final Arena arena = actor.arena();

    @Test
    void aSpawnTakesItsFieldsAndIdsAreNeverReused() {
        actor.despawn(actor.foe(0, 0));

        List<Long> ids = arena.must(
                "op: spawn, archetype: actor, count: 50, position: {x: 10, y: 0}, spread: 3, facing: 1, team: red, hp: 5, max_hp: 9, blackboard: {friend: 1}");

        assertThat(ids).isEqualTo(LongStream.rangeClosed(3, 52).boxed().toList());
        assertThat(ids)
                .map(id -> arena.agent(id).position())
                .doesNotHaveDuplicates()
                .allMatch(at -> at.distanceTo(new Vec(10, 0)) <= 3.001);
        assertThat(arena.agent(3))
                .extracting(AgentView::facing, AgentView::team, AgentView::hp, AgentView::maxHp, AgentView::blackboard)
                .containsExactly(1.0, "red", 5.0, 9.0, Map.of("n", new Datum.Num(1), "friend", new Datum.AgentId(1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            op: damage, agent: 9, amount: 1                             | NOT_FOUND
            op: despawn, agent: 9223372036854775807                     | NOT_FOUND
            op: complete_task, request: 1, status: success              | NOT_FOUND
            op: spawn, archetype: ghost                                 | INVALID
            op: spawn, archetype: actor, blackboard: {m: 1}             | INVALID
            op: update, agent: 1, hp: 5, blackboard: {n: word}          | INVALID
            op: update, agent: 1, blackboard: {n: 2, ai_hp: 1}          | INVALID
            op: spawn, archetype: actor, count: 3                       | CONFLICT
            """)
    void aRefusedCommandChangesNothing(String command, Outcome.Reason reason) {
        Arena small = new Actor("max_agents: 3").spawn("blackboard: {n: 1}").arena();
        String before = small.checksum();

        assertThat(((Outcome.Refused) small.send(command)).reason()).isEqualTo(reason);
        assertThat(small.checksum()).isEqualTo(before);
    }

    @Test
    void damageLandsAtOnceAndTheNextUnpausedTickAloneSeesIt() {
        arena.must("op: damage, agent: 1, amount: 30, source: " + actor.foe(1, 0));

        assertThat(actor.view().hp()).isEqualTo(70);
        assertThat(actor.pause(true)
                        .tick(3)
                        .pause(false)
                        .each(2, it -> it.variable("ai_took_damage") + " " + it.variable("ai_recent_damage")))
                .containsExactly("true true", "false false");
        assertThat(actor.variable("ai_last_attacker")).isEqualTo("2");
        assertThat(actor.despawn(2).variable("ai_last_attacker")).isEqualTo("null");
    }

    @Test
    void theDeadTakeNoDamageAndNoHealing() {
        actor.damage(Actor.ID, 150).damage(Actor.ID, 1);
        arena.must("op: heal, agent: 1, amount: 50");

        assertThat(actor.events())
                .containsExactly("damaged agent=1 amount=150 hp=0 source=null", "died agent=1 source=null");
        assertThat(actor.view().dead()).isTrue();
    }

    @Test
    void deathStopsTheTreeAndRevivalStartsIt() {
        assertThat(actor.trace(2)).isEqualTo("A R, a R");
        assertThat(actor.kill(Actor.ID).trace(2)).isEqualTo("!a -, -");
        assertThat(actor.update(Actor.ID, "hp: 40").trace(2)).isEqualTo("A R, a R");
    }

    @Test
    void deathAndRevivalEachRestartATreeThatHandlesDeath() {
        actor.define("actor", "tree: {sequence: [always_succeed: [condition: ai_is_dead], probe: a R]}");

        assertThat(actor.trace(2)).isEqualTo("A R, a R");
        assertThat(actor.kill(Actor.ID).trace(2)).isEqualTo("!a A R, a R");
        assertThat(actor.update(Actor.ID, "hp: 40").trace(2)).isEqualTo("!a A R, a R");
        assertThat(actor.events()).endsWith("revived agent=1");
        assertThat(actor.update(Actor.ID, "hp: 60").trace(1)).isEqualTo("a R");
    }

    @Test
    void healthNeverExceedsItsMaximum() {
        assertThat(actor.update(Actor.ID, "hp: 500").view().hp()).isEqualTo(100);
        assertThat(actor.update(Actor.ID, "max_hp: 20").view().hp()).isEqualTo(20);
    }

    @Test
    void theInvulnerableGetTheEventButKeepTheirHealth() {
        actor.update(Actor.ID, "invulnerable: true").damage(Actor.ID, 500);

        assertThat(actor.events()).containsExactly("damaged agent=1 amount=500 hp=100 source=null");
        assertThat(actor.tick(1).variable("ai_took_damage")).isEqualTo("true");
    }

    @Test
    void areaDamageSparesItsSourceTheDeadAndOtherTeams() {
        long edge = actor.foe(0, 5);
        long moved = actor.foe(90, 0);
        actor.foe(5.1, 0);
        actor.kill(actor.foe(1, 1)).tick(1).move(moved, 1, 0);
        String blast = "op: area_damage, amount: 1, center: {x: 0, y: 0}, radius: 5";

        assertThat(arena.must(blast)).containsExactly(Actor.ID, edge, moved);
        assertThat(arena.must(blast + ", team: foes, source: " + edge)).containsExactly(moved);
    }

    @Test
    void inAPauseTicksGoOnButGameTimeAndAgentsStandStill() {
        Actor walker = Actor.running("{parallel: [wander, wait: 0.3]}").tick(2);
        Vec before = walker.position();

        walker.pause(true).tick(50);

        assertThat(walker.position()).isEqualTo(before);
        assertThat(List.of(walker.arena().world().tick(), walker.arena().world().gameTick()))
                .containsExactly(52L, 2L);
        assertThat(walker.pause(false).results(2)).isEqualTo("RS");
    }

    @Test
    void aPuppetsVelocityIsOnlyReportedAndItRespawnsUnderTheSameId() {
        long player = actor.foe(3, 0);
        actor.update(player, "velocity: {x: 5, y: 0}").tick(5);

        assertThat(arena.agent(player))
                .extracting(AgentView::position, AgentView::velocity)
                .containsExactly(new Vec(3, 0), new Vec(5, 0));
        actor.kill(player).tick(1).update(player, "hp: 100, position: {x: 9, y: 9}");
        assertThat(arena.agent(player))
                .extracting(AgentView::dead, AgentView::position)
                .containsExactly(false, new Vec(9, 9));
    }

    @Test
    void aWorldKeepsItsLastHundredThousandEvents() {
        Actor chatty = Actor.running("{emit: hello}");
        chatty.arena().spawn("actor", 0, 0, "count: 999, spread: 100");
        EventLog events = chatty.tick(100).arena().world().events();

        assertThat(events.after(999, 1).missed()).isTrue();
        assertThat(events.after(1000, 1).missed()).isFalse();
        assertThat(events.after(0, 2).events()).map(Event::seq).containsExactly(1001L, 1002L);
    }
}
