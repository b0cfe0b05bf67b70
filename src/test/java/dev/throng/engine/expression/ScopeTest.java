package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
    private static final String COUNT = "set_var: {variable: n, value: n + 1}";
    private static final String REPORT = "emit: {signal: n, data: {n: n}}";

    private final Actor actor =
            new Actor().define("counter", "blackboard: {n: 10}", "tree: {sequence: [" + COUNT + ", " + REPORT + "]}");

    /** The values of {@code n} that the next ticks report. */
    private String reports(int ticks) {
        return actor.tick(ticks).events().stream()
                .map(event -> event.replaceAll(".*n:(.*)}", "$1"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new_scope: [REPORT]                                                 | 1 1 1 1
            new_scope: [sequence: [COUNT, REPORT]]                              | 2 1 3 1
            new_scope: {blackboard_plan: {n: 50}, child: {REPORT}}              | 50 1 50 1
            new_scope: {mapping: {n: n}, child: {COUNT}}                        | 2 3
            new_scope: {mapping: {n: m}, child: {sequence: [COUNT, REPORT]}}    | 101 1 102 1
            subtree: counter                                                    | 11 1 12 1
            subtree: counter, subtree: counter                                  | 11 11 1 12 12 1
            subtree: {archetype: counter, mapping: {n: n}}                      | 2 2 3 3
            subtree: {archetype: counter, blackboard: {n: m * 2}}               | 201 1 202 1
            new_scope: {mapping: {k: n}, child: {subtree: {archetype: counter, mapping: {n: k}}}} | 2 2 3 3
            new_scope: [subtree: {archetype: counter, mapping: {n: n}}]         | 2 1 3 1
            """)
    void whatAScopeDeclaresOrWritesIsItsOwnUnlessMapped(String nodes, String reports) {
        actor.spawn(
                "blackboard: {n: 1, m: 100}",
                "tree: {sequence: ["
                        + (nodes + ", REPORT").replace("REPORT", REPORT).replace("COUNT", COUNT) + "]}");

        assertThat(reports(2)).isEqualTo(reports);
        assertThat(actor.view().blackboard()).containsOnlyKeys("n", "m");
    }

    @ParameterizedTest
    @CsvSource({"'', 2", "tired: tired, 1"})
    void subtreesShareACooldownOnlyThroughAMapping(String mapping, int hits) {
        String use = "always_succeed: [subtree: {archetype: attack, mapping: {" + mapping + "}}]";
        actor.define("attack", "tree: {cooldown: {cooldown_state_var: tired, child: {emit: hit}}}");

        assertThat(actor.spawn("tree: {sequence: [" + use + ", " + use + "]}").signalTicks(5))
                .hasSize(hits);
    }

    @Test
    void aSubtreeUsesItsHostsSensesAndClipsAndIsAbortedWithIt() {
        actor.define(
                "swing",
                "clips: {Attack: {frames: 99}}",
                "tree: {sequence: [condition: ai_can_see, play_animation: Attack]}");
        actor.spawn(
                        "clips: {Attack: {frames: 7}}",
                        "blackboard: {go: true}",
                        "modules: {perception: {}}",
                        "tree: " + Actor.guarded("subtree: swing"))
                .foe(1, 0);

        assertThat(actor.tick(1).layer(1).end()).isEqualTo(7);
        assertThat(actor.set("go: false").tick(1).layer(1)).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            subtree: countr                                         | did you mean 'counter'?
            subtree: puppet                                         | 'puppet' has no tree
            subtree: {archetype: counter, mapping: {n: word}}       | 'n' is a number, but 'word' is a string
            subtree: {archetype: counter, mapping: {n: ai_hp}}      | 'ai_hp' is read-only
            subtree: {archetype: counter, blackboard: {n: word}}    | must be a number
            new_scope: {mapping: {a: wrd}, child: succeed}          | did you mean 'word'?
            sequence: [new_scope: [check_trigger: inner], condition: inner] | unknown variable 'inner'
            """)
    void aFaultyUseIsRefused(String node, String message) {
        assertThatThrownBy(() -> actor.spawn("blackboard: {word: hi}", "tree: {" + node + "}"))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n: 1 | subtree: counter                                  | 1
            n: 1 | new_scope: [subtree: counter]                     | 1
            m: 1 | sequence: [subtree: counter, check_trigger: n]    | 1
            n: 1 | subtree: {archetype: counter, mapping: {n: n}}    | 0
            n: 1 | subtree: {archetype: counter, blackboard: {n: 0}} | 0
            m: 1 | sequence: [subtree: counter, subtree: counter]    | 0
            """)
    void aSubtreesUnmappedNamesakeEarnsAWarning(String variables, String node, int warnings) {
        actor.spawn("blackboard: {" + variables + "}", "tree: {" + node + "}");

        assertThat(actor.warnings()).hasSize(warnings).allMatch(warning -> warning.contains("mapping: {n: n}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number | 4            | n + 1         | 5
            bool   | true         | not n         | false
            agent  | 1            | n             | 1
            vector | {x: 1, y: 2} | n * 2         | {x:2,y:4}
            vector | {x: 1, y: 2} | self          | {x:0,y:0}
            list   | [1]          | [2]           | [2]
            """)
    void aVariableOfAnyTypeCanBeMappedToATypedOne(String type, String first, String next, String result) {
        actor.define(
                "typed",
                "blackboard: {n: {type: " + type + "}}",
                "tree: {set_var: {variable: n, value: " + next + "}}");
        actor.spawn(
                "blackboard: {item: {type: any, value: " + first + "}}",
                "tree: {subtree: {archetype: typed, mapping: {n: item}}}");

        assertThat(actor.results(1)).isEqualTo("S");
        assertThat(actor.variable("item")).isEqualTo(result);
    }

    @Test
    void aMappedItemIsCheckedWhenItIsUsed() {
        actor.spawn(
                "blackboard: {items: [1, two]}",
                "tree: {for_each: {array_var: items, save_var: item, child: {subtree: {archetype: counter, mapping: {n: item}}}}}");

        assertThat(actor.tick(2).events())
                .satisfiesExactly(
                        event -> assertThat(event).contains("n:2"),
                        event -> assertThat(event).contains("agent_error", "expected a number", "two"));
    }

    @Test
    void mappingAVariableThatTheSubtreeLacksEarnsAWarning() {
        actor.spawn("blackboard: {m: 1}", "tree: {subtree: {archetype: counter, mapping: {nn: m}}}");

        assertThat(actor.warnings()).singleElement().asString().contains("did you mean 'n'?");
    }
}
