package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Samples;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.spec.WorldReader;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
    private static List<Fault> faults(Format format, String text) {
        try {
            ArchetypeLibrary.EMPTY.with(List.of(new ArchetypeSource("it", 1, format, text)), Limits.DEFAULT);
            return List.of();
        } catch (InvalidArchetypesException e) {
            return e.byArchetype().get("it");
        }
    }

    private static List<Fault> faults(String yaml) {
        return faults(Format.YAML, yaml);
    }

    @Test
    void everyFaultComesAtOnceWithItsPathLineAndNearestName() {
        List<Fault> faults = faults("""
                helth: 10
                clips:
                  Attack: {frames: 20}
                modules:
                  perceptoin: {}
                  combat: {damage: -1}
                tree:
                  sequence:
                    - wiat: 2
                    - play_animation: Atack
                    - cooldown:
                        duraton: 3
                        child:
                          condition: ai_is_ded
                """);

        assertThat(faults)
                .map(Fault::toString)
                .containsExactly(
                        "line 1: helth: unknown key 'helth'; did you mean 'health'?",
                        "line 5: modules.perceptoin: unknown module 'perceptoin'; did you mean 'perception'?",
                        "line 6: modules.combat.damage: expected a number of at least 0 but found '-1'",
                        "line 9: tree.sequence[0].wiat: unknown node type 'wiat'; did you mean 'wait'?",
                        "line 10: tree.sequence[1].play_animation: unknown clip 'Atack'; did you mean 'Attack'?",
                        "line 12: tree.sequence[2].cooldown.duraton: unknown key 'duraton'; did you mean 'duration'?",
                        "line 14: tree.sequence[2].cooldown.child.condition: unknown variable 'ai_is_ded'; did you mean 'ai_is_dead'?");
    }

    @Test
    void jsonFaultsHaveLinesToo() {
        assertThat(faults(Format.JSON, "{\n\"tree\": {\"sequence\": [\n\"sucseed\"]}}"))
                .map(Fault::toString)
                .containsExactly("line 3: tree.sequence[0]: unknown node type 'sucseed'; did you mean 'succeed'?");
        assertThat(faults(Format.JSON, "{\n\"health\": 1,\n}"))
                .singleElement()
                .asString()
                .startsWith("line 3: not valid JSON");
        assertThat(faults(Format.JSON, "{\"health\": ["))
                .singleElement()
                .asString()
                .contains("not valid JSON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~                                                      | the document is empty
            ~# only a comment~                                      | the document is empty
            [1, 2]                                                  | expected a map
            health: 0                                               | above 0
            health: .nan                                            | expected a number
            health: 1,5                                             | found '1,5'
            health: 1\\nhealth: 2                                   | already set on line 1
            health: 1\\nHealth: 2                                   | duplicate key
            health: 1\\n---\\nhealth: 2                             | single document
            tree:\\n\\twait: 1                                      | a tab
            tree:\\n  condition: true ? true : false                | put quotes round
            tree:\\n  condition: !ai_is_dead                        | write 'not'
            tree:\\n  wait: 1\\n  name: nap                         | indent 'name' under 'wait'
            health:\u00A01\\nteam: a                                | line 1 holds a no-break space
            tree: {move_to: {target: {x: 1, y: 2, w: 3}}}           | unknown key 'w'; expected one of: x, y, z
            tree: {emit: {signal: a, data: {line: hello}}}          | text needs quotes of its own
            tree: {emit: {signal: a, data: {line: hello there}}}    | text needs quotes of its own
            tree: [succeed]                                         | expected a node
            tree: {wait: [1]}                                       | takes no children
            tree: {wait: -1}                                        | at least 0
            tree: {wait_ticks: 1.5}                                 | whole number
            tree: invert                                            | exactly one child
            tree: {invert: [fail, fail]}                            | exactly one child
            tree: move_to                                           | 'target' is required
            tree: {move_to: {target: {x: 1}}}                       | 'y' is required
            tree: {move_to: 'true'}                                 | must be a vector
            tree: {move_to: {target: {x: 1e7, y: 0}}}               | throng.limits.coordinate
            tree: {patrol: []}                                      | at least one waypoint
            tree: {play_animation: {action: A, layer: 8}}           | from 0 to 7
            tree: {play_animation: {action: A, end: 0}}             | at least 1
            tree: {start_animation: {action: A, mode: pingpong}}    | did you mean 'ping_pong'?
            tree: {probability_selector: {weights: [1], children: [fail, fail]}} | 1 weights for 2 children
            tree: {set_var: {variable: ai_hp, value: 1}}            | 'ai_hp' is read-only
            tree: {set_var: {variable: self, value: 1}}             | reserved word
            tree: {set_var: {variable: Mod, value: 1}}              | reserved word
            tree: {spawn: ghost}                                    | unknown archetype 'ghost'
            tree: {spawn: {archetype: it, blackboard: {n: 1}}}      | unknown variable 'n'
            blackboard: {n: 1}\\ntree: {set_var: {variable: n, value: true}}         | must be a number
            blackboard: {n: 1}\\ntree: {check_trigger: n}                            | must be a bool
            blackboard: {n: 1}\\ntree: {cooldown: {cooldown_state_var: n, child: fail}} | needs a bool variable
            blackboard: {n: null}                                   | give it a first value
            blackboard: {n: {type: numbr}}                          | did you mean 'number'?
            blackboard: {my-var: 1}                                 | cannot name a variable
            blackboard: {ai_hp: 1}                                  | is built in
            blackboard: {n: [[1]]}                                  | cannot hold lists
            clips: {Idle: {}}\\nmodules: {enemy_animation: {idle: idle}}             | did you mean 'Idle'?
            """)
    void aFaultNamesItsCause(String yaml, String message) {
        assertThat(faults(yaml.translateEscapes())).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            JSON | {"health": NaN}    | Non-standard token 'NaN'
            JSON | {} // none         | comment?
            YAML | tree: {wait: 2s}   | but found 's'
            """)
    void aFaultGivesNoAdviceThatCannotHelp(Format format, String text, String ending) {
        assertThat(faults(format, text)).singleElement().asString().endsWith(ending);
    }

    @Test
    void anAliasBombIsRefusedWithoutBeingExpanded() {
        String bomb = IntStream.range(1, 40)
                .mapToObj(level -> "  - &n%d {sequence: [*n%d, *n%<d, *n%<d]}".formatted(level, level - 1))
                .collect(Collectors.joining("\n", "tree:\n sequence:\n  - &n0 fail\n", ""));

        assertThat(faults(bomb)).singleElement().asString().contains("throng.limits.tree-nodes");
        assertThat(faults("tree: &loop {invert: [*loop]}"))
                .singleElement()
                .asString()
                .contains("throng.limits.tree-depth");
        assertThat(faults("tree: &loop {<<: *loop}")).singleElement().asString().contains("throng.limits.tree-depth");
    }

    @ParameterizedTest
    @ValueSource(strings = {"YAML", "JSON"})
    void aTreeMayBeSixtyFourLevelsDeep(Format format) {
        IntFunction<String> tree = depth -> "{\"tree\": " + "{\"invert\": {\"children\": [".repeat(depth - 1)
                + "\"fail\"" + "]}}".repeat(depth - 1) + "}";

        assertThat(faults(format, tree.apply(64))).isEmpty();
        assertThat(faults(format, tree.apply(65))).singleElement().asString().contains("throng.limits.tree-depth");
        assertThat(faults(format, tree.apply(5000))).singleElement().asString().contains("throng.limits.tree-depth");
    }

    @Test
    void aTreeMayHaveTenThousandNodes() {
        assertThat(faults("tree: {sequence: [" + "fail, ".repeat(9_999) + "]}")).isEmpty();
        assertThat(faults("tree: {sequence: [" + "fail, ".repeat(10_000) + "]}"))
                .singleElement()
                .asString()
                .contains("throng.limits.tree-nodes");
    }

    @ParameterizedTest
    @CsvSource({"'subtree: level%1$d, subtree: level%1$d', tree-nodes", "'subtree: level%d', tree-depth"})
    void subtreesCountTowardBothLimits(String children, String limit) {
        List<ArchetypeSource> levels = IntStream.range(0, 40)
                .mapToObj(level -> new ArchetypeSource(
                        "level" + level,
                        1,
                        Format.YAML,
                        "tree: {sequence: [" + (level == 0 ? "" : children.formatted(level - 1)) + "]}"))
                .toList();

        assertThatThrownBy(() -> ArchetypeLibrary.EMPTY.with(levels, Limits.DEFAULT))
                .hasMessageContaining("throng.limits." + limit);
    }

    @Test
    void textAndListsHaveLimits() {
        assertThat(faults("team: " + "é".repeat(512))).isEmpty();
        assertThat(faults("team: " + "é".repeat(513)))
                .singleElement()
                .asString()
                .contains("string-bytes");
        assertThat(faults("description: " + "a".repeat(16_385)))
                .singleElement()
                .asString()
                .contains("description-bytes");
        assertThat(faults("blackboard: {n: [" + "1, ".repeat(1025) + "]}"))
                .singleElement()
                .asString()
                .contains("list-items");
        assertThat(faults("tree: {emit: {signal: a, data: {n: [" + "1234567890.123456, ".repeat(1000) + "]}}}"))
                .singleElement()
                .asString()
                .contains("event-data-bytes");
    }

    @Test
    void aDamagedSampleLoadsOrGetsFaultsAndNeverAnythingElse() {
        Random random = new Random(1);
        List<String> damage = List.of(
                "", ":", "- ", "{", "]", "'", "\"", "\n", "&a ", "*a", "null", "-1", "1e99", "?", "(", ".", "\t", "\0");
        int refused = 0;
        for (ArchetypeSource sample : Samples.LIBRARY.sources()) {
            String text = sample.text().replaceAll("#.*", "");
            for (int i = 0; i < 40; i++) {
                int at = random.nextInt(text.length() - 8);
                String damaged = text.substring(0, at)
                        + damage.get(random.nextInt(damage.size()))
                        + text.substring(at + random.nextInt(8));
                try {
                    Samples.LIBRARY.with(List.of(new ArchetypeSource("copy", 1, Format.YAML, damaged)), Limits.DEFAULT);
                } catch (InvalidArchetypesException e) {
                    refused++;
                    assertThat(e.byArchetype().get("copy"))
                            .as(damaged)
                            .isNotEmpty()
                            .allMatch(fault -> fault.line() >= 1);
                }
            }
        }
        assertThat(refused).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            tickrate: 30                                    | did you mean 'tick_rate'?
            tick_rate: 241                                  | from 1 to 240
            name: my world                                  | A-Z a-z 0-9
            bounds: {min: {x: 1, y: 1}, max: {x: 0, y: 2}}  | 'min' must be below 'max'
            spawns: [{archetype: grnut}]                    | spawns[0].archetype: unknown archetype 'grnut'; did you mean 'grunt'?
            spawns: [{archetype: grunt, count: 100001}]     | throng.limits.spawn-count
            walls: [[{x: 0, y: 0}, {x: 1, y: 0}, {x: 1, y: 1}], [{x: 0, y: 0}, {x: 1, y: 1}, {x: 1, y: 0}, {x: 0, y: 1}]] | walls[1]: wall 1
            """)
    void aWorldsFaultNamesItsCause(String yaml, String message) {
        assertThatThrownBy(() -> WorldReader.read(
                        Format.YAML.parse(yaml, Limits.DEFAULT), "arena", List.of("grunt"), Limits.DEFAULT))
                .isInstanceOf(InvalidDocumentException.class)
                .hasMessageContainingAll("line 1", message);
    }
}
