package dev.throng.engine.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.command.Outcome;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ThreatTest {
    private static final long NEAR = 2;
    private static final long FAR = 3;
    private static final long UNSEEN = 4;

    private Actor boss;

    private void boss(String threat, String perception, String... world) {
        boss = new Actor(world)
                .spawn(
                        "blackboard: {taunt: {type: agent}, calm: false}",
                        "modules: {threat: {%s}, perception: {target: taunt, %s}}".formatted(threat, perception),
                        "tree: {sequence: [check_trigger: calm, clear_threat]}");
        boss.foe(3, 0);
        boss.puppet(6, 0, "team: foes, hp: 5");
        boss.foe(-50, 0);
    }

    private void hit(long source, double amount) {
        boss.arena().must("op: damage, agent: 1, source: " + source + ", amount: " + amount);
    }

    private void add(long source, double amount) {
        boss.arena().must("op: add_threat, agent: 1, source: " + source + ", amount: " + amount);
    }

    private String nextTarget() {
        return boss.tick(1).variable("ai_target");
    }

    /** Such as "3=12.0* 2=5.0", with a star on the top one. */
    private String table() {
        return boss.arena().world().query().inspect(Actor.ID).threat().stream()
                .map(each ->
                        String.format(Locale.ROOT, "%d=%.1f%s", each.source(), each.amount(), each.top() ? "*" : ""))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aSourceThatFailsWhereKeepsItsThreatUntilItPasses() {
        boss("where: \"distance(self, it) < 20\"", "");
        hit(UNSEEN, 9);
        hit(3, 1);

        assertThat(nextTarget()).isEqualTo("3");
        assertThat(table()).isEqualTo("4=9.0 3=1.0*");
        boss.move(UNSEEN, -19, 0);
        assertThat(nextTarget()).isEqualTo("4");
        boss.move(UNSEEN, -21, 0);
        assertThat(nextTarget()).isEqualTo("3");
    }

    @Test
    void theTargetIsTheTauntElseTheTopThreatElseTheFirstByOrder() {
        boss("", "order_by: hp(it)");

        assertThat(nextTarget()).isEqualTo("3");
        hit(UNSEEN, 1);
        assertThat(nextTarget()).isEqualTo("4");
        assertThat(boss.variable("ai_can_see")).isEqualTo("false");
        assertThat(boss.variable("ai_last_seen_pos")).isEqualTo("{x:-50,y:0}");
        boss.set("taunt: " + NEAR);
        assertThat(nextTarget()).isEqualTo("2");
        boss.kill(NEAR);
        assertThat(nextTarget()).isEqualTo("4");
        boss.despawn(UNSEEN);
        assertThat(nextTarget()).isEqualTo("3");
        assertThat(table()).isEmpty();
    }

    @Test
    void itSwitchesOnlyWhenAnotherHasEnoughMore() {
        boss("", "");
        hit(FAR, 50);
        boss.tick(1);
        hit(NEAR, 40);
        add(NEAR, 14.5);

        assertThat(nextTarget()).isEqualTo("3");
        assertThat(table()).isEqualTo("2=54.5 3=50.0*");
        add(NEAR, 0.5);
        assertThat(nextTarget()).isEqualTo("2");
        add(NEAR, -99);
        assertThat(nextTarget()).isEqualTo("3");
        assertThat(table()).isEqualTo("3=50.0*");
    }

    @Test
    void threatDecaysFromWhenItWasAddedHoweverSeldomItLooks() {
        boss("decay: 10", "perception_interval: 0.5");
        boss.tick(3);
        hit(UNSEEN, 10);

        boss.tick(4).arena().saveAndRestore();
        assertThat(table()).isEqualTo("4=6.0*");
        boss.tick(6);
        assertThat(table()).isEmpty();
        assertThat(boss.tick(3).variable("ai_target")).isEqualTo("2");
    }

    @Test
    void inAFullTableANewcomerReplacesTheLeastIfItHasMore() {
        boss("size: 2", "");
        hit(NEAR, 5);
        hit(FAR, 9);

        hit(UNSEEN, 5);
        assertThat(table()).isEqualTo("3=9.0 2=5.0");
        hit(UNSEEN, 6);
        assertThat(table()).isEqualTo("3=9.0 4=6.0");
    }

    @Test
    void aNeutralThatStrikesIsAThreatAndAnAllyIsNot() {
        boss("", "", "teams: {foes: {default: neutral}}");
        hit(boss.puppet(1, 0, ""), 9);
        hit(Actor.ID, 9);

        assertThat(nextTarget()).isEqualTo("null");
        hit(FAR, 1);
        assertThat(nextTarget()).isEqualTo("3");
        boss.arena().must("op: set_relation, team: default, other: foes, relation: ally");
        assertThat(nextTarget()).isEqualTo("null");
    }

    @Test
    void nodesProjectilesAndEffectsAllAddThreat() {
        boss("", "");
        boss.define("brute", "tree: {run_limit: [deal_damage: {amount: 7, target: self, radius: 3}]}");
        boss.arena().spawn("brute", 0, 1, "team: foes");
        boss.arena().must("op: shoot, source: 2, position: {x: 2, y: 0}, velocity: {x: -20, y: 0}, amount: 5");
        boss.arena().must("op: apply_effect, agent: 1, source: 3, effect: burn, duration: 1, damage_per_second: 3");

        boss.tick(15);

        assertThat(table()).isEqualTo("5=7.0* 2=5.0 3=3.0");
    }

    @Test
    void clearThreatAndDeathForgetIt() {
        boss("", "");
        hit(UNSEEN, 5);

        boss.set("calm: true").tick(1);
        assertThat(nextTarget()).isEqualTo("2");
        hit(UNSEEN, 500);
        assertThat(table()).isEmpty();
        boss.update(Actor.ID, "hp: 9");
        assertThat(nextTarget()).isEqualTo("2");
    }

    @Test
    void saysWhatIsMissing() {
        boss("", "");

        assertThat(((Outcome.Refused) boss.arena().send("op: add_threat, agent: 2, source: 1, amount: 1")).message())
                .contains("agent 2", "'puppet' has no threat module");
        assertThat(((Outcome.Refused) boss.arena().send("op: add_threat, agent: 1, source: 9, amount: 1")).message())
                .contains("there is no agent 9");
        assertThat(boss.define("a", "tree: clear_threat").warnings())
                .containsExactly("it does nothing without the threat module");
        assertThat(boss.define("b", "modules: {threat: {}}").warnings())
                .singleElement()
                .asString()
                .contains("perception");
    }
}
