package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusedOverridesTest {
    private static final String BASE = """
            clips: {Attack: {}}
            blackboard: {damage: 10, loot: 1}
            tree: {sequence: [play_animation: {name: Swing, action: Attack}, deal_damage: {amount: damage, target: self}, move_to: {target: self}]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            blackboard: {damge: 50}                                 | nothing reads this override: unknown variable 'damge'; did you mean 'damage'?
            blackboard: {zeal: 50}                                  | nothing reads this override: unknown variable 'zeal'; expected one of: damage, loot
            clips: {Atack: {frames: 5}}                             | nothing plays this override: unknown clip 'Atack'; did you mean 'Attack'?
            clips: {Climb: {}}, tree: succeed                       | nothing plays this override: unknown clip 'Climb'; expected one of: Attack
            clips: {Climb: {}}                                      |
            clips: {Attack2: {}}, tree: {play_animation: Attack2}   |
            blackboard: {damage: 50, loot: 9, ai_has_ammo: false}   |
            blackboard: {zeal: 50}, publish: [zeal]                 |
            blackboard: {zeal: 50}, modules: {perception: {view_distance: zeal}} |
            blackboard: {zeal: 50}, edits: [{after: Swing, node: {wait: zeal}}]  |
            blackboard: {zeal: 50}, tree: {set_var: {variable: zeal, value: 1}}  |
            """)
    void whatADescendantAddsAndNothingUsesEarnsAWarning(String keys, String warning) {
        Arena arena = new Arena();
        arena.define("base", BASE);

        assertThat(arena.define("elite", "{extends: base, " + keys + "}").warnings())
                .map(Fault::message)
                .isEqualTo(warning == null ? List.of() : List.of(warning));
    }

    @Test
    void renamingAVariableInTheBaseWarnsAtTheOverride() {
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY
                .with(
                        List.of(source("base", BASE), source("elite", "extends: base\nblackboard:\n  damage: 50")),
                        Limits.DEFAULT)
                .with(
                        List.of(source(
                                "base",
                                BASE.replace("{damage", "{melee_damage").replace(": damage", ": melee_damage"))),
                        Limits.DEFAULT);

        assertThat(library.find("elite").warnings()).singleElement().satisfies(fault -> {
            assertThat(fault.line()).isEqualTo(3);
            assertThat(fault.message()).endsWith("did you mean 'melee_damage'?");
        });
    }

    private static ArchetypeSource source(String name, String text) {
        return new ArchetypeSource(name, 1, Format.YAML, text);
    }
}
