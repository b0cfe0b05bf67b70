package dev.throng.engine.module;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlertsTest {
    private static final String PERCEPTION = "modules: {perception: {}}";
    private static final String LISTEN =
            "tree: {sequence: [condition: ai_heard, emit: {signal: s, data: {at: ai_heard_pos}}]}";
    private static final String NOISE = "op: noise, position: {x: 3, y: 4}, radius: ";

    private static Actor listener(String... more) {
        return new Actor("teams: {town: {default: neutral}}").spawn(PERCEPTION, LISTEN, String.join("\n", more));
    }

    @Test
    void aNoiseIsHeardUntilTheTreeNextRunsAndItsPlaceStaysUntilDeath() {
        Actor actor = listener("think_interval: 0.3").tick(1);
        assertThat(actor.variable("ai_heard_pos")).isEqualTo("null");

        actor.arena().must(NOISE + 5);

        assertThat(actor.tick(1).variable("ai_heard")).isEqualTo("true");
        actor.arena().saveAndRestore();
        assertThat(actor.signalTicks(9)).containsExactly(3);
        assertThat(actor.variable("ai_heard_pos")).isEqualTo("{x:3,y:4}");
        actor.kill(Actor.ID).arena().must(NOISE + 5);
        assertThat(actor.variable("ai_heard") + " " + actor.variable("ai_heard_pos"))
                .isEqualTo("false null");
    }

    @ParameterizedTest
    @CsvSource({"foes, 5, true", "foes, 4.99, false", "default, 5, false", "town, 5, false"})
    void onlyHostilesInReachHearTheOpAndTheNode(String team, double radius, boolean hears) {
        Actor byOp = listener();
        byOp.arena().must(NOISE + radius + ", source: " + byOp.puppet(50, 0, "team: " + team));
        Actor byNode = listener().define("drummer", "tree: {make_noise: " + radius + "}");
        byNode.arena().spawn("drummer", 3, 4, "team: " + team);

        assertThat(byOp.variable("ai_heard_pos")).isEqualTo(hears ? "{x:3,y:4}" : "null");
        assertThat(byNode.tick(1).variable("ai_heard_pos")).isEqualTo(hears ? "{x:3,y:4}" : "null");
        assertThat(byNode.variable("ai_heard")).isEqualTo(String.valueOf(hears));
    }

    @Test
    void hearingNeedsPerceptionAndASourceThatExists() {
        Actor deaf = new Actor().spawn(LISTEN);
        deaf.arena().must(NOISE + 9);

        assertThat(deaf.signalTicks(2)).isEmpty();
        assertThat(deaf.warnings()).contains("'ai_heard' never changes without the perception module");
        assertThat(((Outcome.Refused) deaf.arena().send(NOISE + "9, source: 7")).message())
                .contains("there is no agent 7");
    }

    @Test
    void damageIsSummedFromOneRunOfTheTreeToTheNext() {
        Actor actor = Actor.running("{set_var: {variable: seen, value: ai_damage_taken}}", "think_interval: 0.2")
                .tick(1);

        actor.damage(Actor.ID, 3).tick(1).damage(Actor.ID, 4);

        assertThat(actor.each(3, each -> each.variable("seen"))).containsExactly("7", "7", "0");
    }

    @Test
    void whatHappensDuringAStunWaitsForTheTree() {
        Actor actor = new Actor()
                .spawn(PERCEPTION, "tree: {sequence: [condition: ai_heard and ai_damage_taken == 7, emit: s]}");
        actor.arena().must("op: apply_effect, agent: 1, effect: daze, stun: true, duration: 0.5");

        actor.damage(Actor.ID, 3).tick(1).damage(Actor.ID, 4).arena().must(NOISE + 9);

        assertThat(actor.signalTicks(9)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "blackboard: {NAME: 5}\ntree: {set_var: {variable: seen, value: NAME}}",
                "tree: {sequence: [set_var: {variable: NAME, value: 5}, set_var: {variable: seen, value: NAME}]}",
                "tree: {sequence: [notify: {variable: NAME, value: 1}, set_var: {variable: seen, value: NAME + 5}]}"
            })
    void aBuiltInNameIsRefusedForAVariableButAStoredArchetypeKeepsIts(String archetype) {
        for (String name : new String[] {"ai_hp", "ai_heard", "ai_heard_pos", "ai_damage_taken"}) {
            String text = archetype.replace("NAME", name);
            assertThatThrownBy(() -> new Actor().spawn(text))
                    .hasMessageMatching("(?s).*'" + name + "' is (built in|read-only).*");

            Arena arena = new Arena();
            arena.world().apply(new InstallCommand(List.of(new ArchetypeSource("old", 1, Format.YAML, text))));
            arena.spawn("old", 0, 0, "");
            arena.must("op: damage, agent: 1, amount: 1");
            arena.saveAndRestore();
            assertThat(arena.tick(1).agent(1).blackboard()).containsEntry("seen", new Datum.Num(5));
        }
    }

    @Test
    void aMappingMayLendAnyBuiltInName() {
        Actor actor = Actor.running(
                "{new_scope: {mapping: {ai_heard: n, ai_dist: n, seen: seen}, child: {set_var: {variable: seen, value: ai_heard + ai_dist}}}}",
                "blackboard: {n: 5, seen: 0}");

        assertThat(actor.tick(1).variable("seen")).isEqualTo("10");
        assertThat(actor.warnings()).isEmpty();
    }

    @Test
    void publishingOneKeepsItThoughNothingReadsIt() {
        Actor listener = new Actor().spawn(PERCEPTION, "publish: [ai_heard_pos]");
        Actor puppet = new Actor().spawn("publish: [ai_damage_taken]");

        listener.arena().must(NOISE + 5);

        assertThat(listener.tick(1).view().published()).containsEntry("ai_heard_pos", new Datum.Vector(3, 4));
        assertThat(puppet.damage(Actor.ID, 3).view().published()).containsValue(new Datum.Num(3));
        assertThat(puppet.tick(1).view().published()).containsValue(new Datum.Num(0));
    }

    @Test
    void theyAreReadOnlyAndSuggested() {
        assertThat(((Outcome.Refused) listener().arena().send("op: update, agent: 1, blackboard: {ai_heard: true}"))
                        .message())
                .contains("'ai_heard' is read-only");
        assertThatThrownBy(() -> Actor.running("{condition: ai_haerd}"))
                .hasMessageContaining("did you mean 'ai_heard'");
    }

    @Test
    void onlyAnArchetypeThatReadsOneHasRoomForIt() {
        assertThat(rowBytes("ai_heard") - rowBytes("ai_can_see")).isEqualTo(1);
        assertThat(rowBytes("ai_damage_taken > 0") - rowBytes("ai_can_see")).isEqualTo(8);
    }

    private static int rowBytes(String condition) {
        return new Arena()
                .define("a", PERCEPTION + "\ntree: {condition: " + condition + "}")
                .compiled()
                .layout()
                .bytes();
    }
}
