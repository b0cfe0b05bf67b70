package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Samples;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each sample does what its description says. */
class SamplesTest {
    private static final long PLAYER = 2;

    private static Actor sample(String name) {
        Actor actor = new Actor("tick_rate: 30");
        Stream.of("corpse", "roam", "player", "wolf", "grunt").forEach(needed -> actor.define(needed, text(needed)));
        return actor.spawn(text(name));
    }

    private static Actor facing(String name, double x, String fields) {
        Actor actor = sample(name);
        actor.arena().spawn("player", x, 0, fields);
        return actor;
    }

    private static String text(String name) {
        return Samples.LIBRARY.find(name).source().text();
    }

    private static Set<String> actions(Actor actor, int ticks) {
        return new LinkedHashSet<>(actor.each(ticks, it -> it.view().action()));
    }

    @Test
    void noneEarnsAWarningAndOnlyThePlayerIsAPuppet() {
        assertThat(Samples.LIBRARY.all()).flatMap(Archetype::warnings).isEmpty();
        assertThat(Samples.LIBRARY.all())
                .filteredOn(Archetype::isPuppet)
                .map(Archetype::name)
                .containsExactly("player");
    }

    /** Programs put their own under these names, which a sample that edits their trees would have refused. */
    @Test
    void theFirstSamplesCanBeReplacedOutright() {
        for (String name : List.of("grunt", "archer", "guard")) {
            ArchetypeSource own =
                    new ArchetypeSource(name, 2, Format.YAML, "blackboard: {rally: {type: vector}}\ntree: wander");

            assertThat(Samples.LIBRARY
                            .with(List.of(own), Limits.DEFAULT)
                            .find(name)
                            .source())
                    .isEqualTo(own);
        }
    }

    @Test
    void aGruntShowsAllFiveAnimationsAndThenVanishes() {
        Actor grunt = sample("grunt");

        assertThat(actions(grunt, 70)).containsExactly("Idle", "Walk");
        assertThat(grunt.damage(Actor.ID, 10).tick(1).view().action()).isEqualTo("Hit");
        grunt.arena().spawn("player", 6, 0, "");
        assertThat(actions(grunt, 150)).contains("Attack");
        assertThat(grunt.arena().agent(PLAYER).hp()).isLessThan(100);
        assertThat(actions(grunt.kill(Actor.ID), 90)).containsExactly("Death");
        assertThat(grunt.tick(1).view()).isNull();
    }

    @Test
    void aSkeletonFightsWithModulesAloneAndRunsWhenNearlyDead() {
        Actor skeleton = facing("skeleton", 8, "");

        assertThat(skeleton.each(120, it -> it.view().state()).stream().distinct())
                .containsExactly("alert", "chase", "attack");
        assertThat(skeleton.arena().agent(PLAYER).hp()).isLessThan(100);
        assertThat(skeleton.damage(Actor.ID, 70).tick(90).position().x()).isLessThan(0);
    }

    @Test
    void aGuardWalksItsBeatFightsAnIntruderAndIsNotLuredAway() {
        Actor guard = sample("guard");

        List<Vec> beat = guard.each(600, Actor::position);
        assertThat(List.of(new Vec(5, 0), new Vec(0, 5), new Vec(-5, 0), new Vec(0, -5)))
                .allMatch(corner -> beat.stream().anyMatch(at -> at.distanceTo(corner) <= 1));

        guard.arena().spawn("player", 3, 3, "max_hp: 9999");
        assertThat(actions(guard, 450)).contains("Attack");
        for (int tick = 0; tick < 450; tick++) {
            assertThat(guard.move(PLAYER, 3 + tick * 0.1, 3).tick(1).position().distanceTo(Vec.ZERO))
                    .isLessThan(14);
        }
    }

    @Test
    void anArchersArrowLandsOnFrameTwelveAndItBacksOff() {
        Actor archer = facing("archer", 10, "");

        assertThat(archer.signalTicks(16)).containsExactly(15);
        assertThat(archer.layer(1).frame()).isEqualTo(12);
        assertThat(archer.arena().agent(PLAYER).hp()).isEqualTo(88);
        assertThat(archer.move(PLAYER, 2, 0).tick(150).position().x()).isLessThan(-3);
        assertThat(archer.arena().agent(PLAYER).hp()).isLessThan(88);
    }

    @Test
    void aHealerMendsTheWeakestAllyFirst() {
        Actor healer = facing("healer", 2, "team: monsters, hp: 60");
        healer.arena().spawn("player", -10, 0, "team: monsters, hp: 20");

        assertThat(healer.tick(75).events()).containsExactly("healed agent=3 amount=25 hp=45 source=1");
    }

    @Test
    void aWolfCallsThePackToPreyThatTheyCannotSee() {
        Actor wolf = facing("wolf", 9, "max_hp: 9999");
        long far = wolf.arena().spawn("wolf", -12, 0, "");

        assertThat(wolf.tick(180).events())
                .containsOnlyOnce("signal agent=1 signal=howl data={}")
                .anyMatch(event -> event.matches("damaged agent=2 .* source=" + far));
    }

    @Test
    void aWarlordSummonsOnlyInItsSecondPhaseAndNotWhileItRecoversFromASlam() {
        Actor warlord = facing("warlord", 3.5, "invulnerable: true");

        assertThat(actions(warlord, 90)).contains("Slam", "Attack").doesNotContain("Summon");
        assertThat(actions(warlord.damage(Actor.ID, 600), 120)).contains("Roar").doesNotContain("Summon", "Slam");
        assertThat(actions(warlord, 120)).contains("Summon").doesNotContain("Slam");
        assertThat(warlord.tick(900).arena().world().population("wolf")).isEqualTo(4);
    }

    @Test
    void theDemoIsLivelyFromTheStartAndForTenMinutesWithinBoundsAndLeavesTheYardQuiet() {
        World demo = Samples.demo();
        demo.installFor("player", Samples.LIBRARY).ifPresent(demo::apply);
        demo.apply(SpawnCommand.of("player", 1, new Vec(11, 9), 0, null));
        long player = demo.agentCount();

        assertThat(run(demo, 2))
                .filteredOn(event -> event.type() == EventType.DAMAGED)
                .hasSizeGreaterThan(10);
        for (int halfMinute = 0; halfMinute < 20; halfMinute++) {
            List<Event> events = run(demo, 30);
            assertThat(events.stream()
                            .filter(event -> event.type() == EventType.DIED)
                            .count())
                    .isGreaterThan(60);
            assertThat(events.stream()
                            .filter(event -> event.type() == EventType.AGENT_ERROR || event.agent() == player))
                    .isEmpty();
            assertThat(demo.agentCount()).isBetween(200, 300);
            assertThat(List.of("red", "blue"))
                    .map(demo.query().livingByTeam()::get)
                    .allMatch(living -> living > 90);
            assertThat(LongStream.of(demo.query().ids()).boxed())
                    .filteredOn(id -> demo.query().position(id).y() < 10
                            && demo.query().position(id).x() < 12)
                    .containsExactly(player);
        }
    }

    private static List<Event> run(World world, int seconds) {
        long before = world.events().lastSeq();
        IntStream.range(0, seconds * world.tickRate()).forEach(tick -> world.tick(Workers.SOLO));
        return world.events().after(before, EventLog.CAPACITY).events();
    }
}
