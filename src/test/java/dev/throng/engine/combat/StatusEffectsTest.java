package dev.throng.engine.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Actor;
import dev.throng.engine.combat.effect.EffectView;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatusEffectsTest {
    private static void apply(Actor actor, String fields) {
        actor.arena().must("op: apply_effect, agent: 1, " + fields);
    }

    @Test
    void damageLandsEachSecondAndAtTheEndProRataAndIsNoBlow() {
        Actor actor = Actor.running("{condition: ai_took_damage}", "modules: {hit_flash: {}}");
        apply(actor, "effect: burn, duration: 2.5, damage_per_second: 4, source: " + actor.foe(5, 0));

        assertThat(actor.results(11)).doesNotContain("S");
        assertThat(actor.view().flash()).isZero();
        assertThat(actor.view().effects()).containsExactly(new EffectView("burn", 1.4, 1));
        assertThat(actor.tick(14).events())
                .containsExactly(
                        "effect_started agent=1 effect=burn",
                        "damaged agent=1 amount=4 hp=96 source=2",
                        "damaged agent=1 amount=4 hp=92 source=2",
                        "damaged agent=1 amount=2 hp=90 source=2",
                        "effect_ended agent=1 effect=burn");
        assertThat(actor.variable("ai_last_attacker")).isEqualTo("2");
        assertThat(actor.view().effects()).isEmpty();
    }

    @Test
    void aRenewalStacksFromThenOnAndKeepsTheBeat() {
        Actor actor = new Actor().spawn("{}").damage(1, 50);
        String mend = "effect: mend, duration: 1, heal_per_second: 10, max_stacks: 2";
        apply(actor, mend);
        apply(actor.tick(5), mend);
        apply(actor, mend);
        actor.arena().saveAndRestore();

        assertThat(actor.view().effects()).containsExactly(new EffectView("mend", 1.0, 2));
        assertThat(actor.tick(4).view().hp()).isEqualTo(50);
        assertThat(actor.tick(1).view().hp()).isEqualTo(65);
        assertThat(actor.tick(20).view().hp()).isEqualTo(75);
    }

    @Test
    void anAuraThatRenewsEveryTickStillLands() {
        Actor actor =
                Actor.running("{apply_effect: {effect: aura, target: self, duration: 0.1, damage_per_second: 3}}");

        assertThat(actor.tick(11).events())
                .containsExactly("effect_started agent=1 effect=aura", "damaged agent=1 amount=3 hp=97 source=1");
    }

    @Test
    void eachEffectsDamageScaleCountsOnceAndTheyMultiply() {
        Actor actor = new Actor().spawn("{}");
        apply(actor, "effect: hex, damage_taken_scale: 3, max_stacks: 5");
        apply(actor, "effect: hex, damage_taken_scale: 3, max_stacks: 5");
        apply(actor, "effect: ward, damage_taken_scale: 0.5");

        assertThat(actor.damage(1, 10).view().hp()).isEqualTo(85);
        assertThat(actor.tick(99).view().effects())
                .containsExactly(new EffectView("hex", null, 2), new EffectView("ward", null, 1));
    }

    @Test
    void aSpeedScaleSlowsItsMovers() {
        Actor actor = Actor.running("{move_to: {target: {x: 50, y: 0}, speed: 4, vel_lerp: 1}}");
        apply(actor, "effect: frost, speed_scale: 0.5, duration: 1");
        apply(actor, "effect: mud, speed_scale: 0.5, duration: 2");

        assertThat(actor.tick(30).position().x()).isCloseTo(1 + 2 + 4, within(1e-6));
    }

    @Test
    void aStunAbortsTheTreeAndHoldsItAndTheModulesThatAct() {
        Actor actor = Actor.running(
                "{sequence: [emit: begin, remote_task: ask]}",
                "modules: {perception: {}, movement: {}, combat: {attack_range: 9, cooldown: 0}}");
        long foe = actor.foe(8, 0);
        actor.tick(2).events();
        apply(actor, "effect: daze, stun: true, duration: 0.5");
        Vec place = actor.position();

        assertThat(actor.tick(5).events())
                .containsExactly(
                        "effect_started agent=1 effect=daze",
                        "task_cancelled agent=1 request=1",
                        "effect_ended agent=1 effect=daze");
        assertThat(actor.position()).isEqualTo(place);
        assertThat(actor.tick(1).events()).hasSize(3).first().asString().contains("begin");
        assertThat(actor.arena().agent(foe).hp()).isEqualTo(70);
    }

    @Test
    void theTreeLearnsOfABlowThatLandedDuringAStunWhichFlashesOnce() {
        Actor actor = Actor.running("{condition: ai_took_damage}", "modules: {hit_flash: {duration: 0.1}}");
        apply(actor, "effect: daze, stun: true, duration: 0.4");

        assertThat(actor.damage(1, 1).each(4, each -> each.view().flash())).containsExactly(1.0, 0.0, 0.0, 0.0);
        assertThat(actor.results(2)).isEqualTo("SF");
    }

    @Test
    void deathEndsThemAllAndASeatKeepsNoneForItsNextAgent() {
        Actor actor = new Actor().spawn("{}");
        apply(actor, "effect: doom, damage_per_second: 500");
        apply(actor, "effect: mend, heal_per_second: 1");
        actor.events();
        assertThat(actor.tick(30).events())
                .containsExactly(
                        "damaged agent=1 amount=500 hp=0 source=null", "died agent=1 source=null",
                        "effect_ended agent=1 effect=doom", "effect_ended agent=1 effect=mend");
        assertThat(actor.arena().send("op: apply_effect, agent: 1, effect: late"))
                .asString()
                .contains("is dead");

        long first = actor.foe(1, 1);
        actor.arena().must("op: apply_effect, effect: mark, agent: " + first);
        assertThat(actor.arena().agent(actor.despawn(first).foe(1, 1)).effects())
                .isEmpty();
    }

    @Test
    void aNinthIsRefusedButARenewalIsNot() {
        Actor actor = Actor.running("{apply_effect: {effect: ninth, target: self}}");
        IntStream.range(0, 8).forEach(i -> apply(actor, "effect: e" + i));

        assertThat(actor.arena().send("op: apply_effect, agent: 1, effect: ninth"))
                .asString()
                .contains("CONFLICT", "8 effects");
        apply(actor, "effect: e3");
        assertThat(actor.results(1)).isEqualTo("F");
        actor.arena().must("op: remove_effect, agent: 1, effect: e0");
        assertThat(actor.results(1)).isEqualTo("S");
    }

    @Test
    void aTreeSeesAndRemovesOneWhichLandsWhatItOwes() {
        Actor actor =
                Actor.running("{sequence: [condition: \"has_effect(self, 'burn')\", wait: 0.4, remove_effect: burn]}");
        assertThat(actor.results(1)).isEqualTo("F");
        apply(actor, "effect: burn, damage_per_second: 10");

        assertThat(actor.results(6)).isEqualTo("RRRRSF");
        assertThat(actor.view().hp()).isEqualTo(95);
    }

    @Test
    void removingWithNoNameEndsEveryEffect() {
        Actor victim = Actor.running("{sequence: [check_trigger: go, remove_effect]}");
        for (Runnable cure : List.<Runnable>of(
                () -> victim.set("go: true").tick(1), () -> victim.arena().must("op: remove_effect, agent: 1"))) {
            victim.arena().must("op: apply_effect, agent: 1, effect: slow");
            victim.arena().must("op: apply_effect, agent: 1, effect: curse");
            victim.events();

            cure.run();

            assertThat(victim.view().effects()).isEmpty();
            assertThat(victim.events())
                    .containsExactly("effect_ended agent=1 effect=slow", "effect_ended agent=1 effect=curse");
        }
    }
}
