package dev.throng.engine.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlMisreadingsTest {
    /** After characters that take two chars, and a Windows line end. */
    private static String onLineTwo(String yaml) {
        return "\uFEFFfirst: 😀😀\r\n" + yaml.replace("\\n", "\r\n");
    }

    private static List<Fault> warnings(String yaml) {
        List<Fault> warnings = new ArrayList<>();
        Format.YAML.parse(onLineTwo(yaml), Limits.LENIENT, warnings::add);
        return warnings;
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            a: ! (b < 2)              => write 'not'
            a: [! b]                  => write 'not'
            a: ! "b"                  => write 'not'
            a: >5                     => empty text
            a: !!str 5                => '!!str'
            a: !!int "5"              => '!!int'
            a: !!null b               => '!!null'
            a: !!binary aGk=          => '!!binary'
            ! a: b                    => write 'not'
            a: {n: 1,500}             => a comma ends a value
            a: {n: max(b, c)}         => a comma ends a value
            a: {n:1}                  => a space after the colon
            """)
    void whatNobodyCanMeanIsRefusedWhenNewAndOpensWhenStored(String yaml, String message) {
        assertThatThrownBy(() -> Format.YAML.parseAsWritten(onLineTwo(yaml), Limits.DEFAULT))
                .hasMessageContainingAll("line 2", message);
        assertThat(warnings(yaml)).singleElement().asString().contains("line 2", message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            a: Guard #1               => as a comment
            a: #ff0000                => as a comment
            a: &co Ltd                => '&co'
            a: [1,000]                => a thousand
            a: knock\\n  - wait       => indentation
            """)
    void whatIsDoubtfulIsAcceptedWithAWarning(String yaml, String message) {
        assertThat(Format.YAML.parseAsWritten(onLineTwo(yaml), Limits.DEFAULT))
                .isEqualTo(Format.YAML.parse(onLineTwo(yaml), Limits.LENIENT));
        assertThat(warnings(yaml)).singleElement().asString().contains("line 2", message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: '! (b < 2)'",
                "a: b != 2 and ! c # 3 of them",
                "a: b #note",
                "a: [!!str b, !!str '5', !!float 5, !!bool true, !!null null]",
                "a: &n 5\\nb: *n\\nc: &spare {d: 1}",
                "a: &n\\nb: {1: *n}",
                "a: {perception, movement: , 1: , b: [1,2,100]}",
                "a: |\\n  ! b\\n  - c #1",
                "a:"
            })
    void ordinaryYamlEarnsNoWarning(String yaml) {
        assertThat(warnings(yaml)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: *b",
                "a: * 2",
                "a: && b",
                "a: >= 5",
                "a: !!flag",
                "a: b ? c : d",
                "a: {n: b ? c : d}",
                "a: {n: b[0]}"
            })
    void whatYamlCannotReadIsAnsweredWithAdviceToQuote(String yaml) {
        assertThatThrownBy(() -> warnings(yaml)).hasMessageContainingAll("line 2", "put quotes round");
    }

    @Test
    void aStoredArchetypeKeepsItsReading() {
        Actor actor = new Actor().spawn("blackboard: {n: !!str 5}", "tree: {condition: ! (n + 1 == 6)}");

        assertThat(actor.results(1)).isEqualTo("S");
        assertThat(actor.warnings()).hasSize(2);
    }

    @Test
    void anArchetypeKeepsItsWarningsWhenItsSubtreeChanges() {
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY
                .with(
                        List.of(
                                new ArchetypeSource("chore", 1, Format.YAML, "tree: succeed"),
                                new ArchetypeSource("user", 1, Format.YAML, "team: !!str 5\ntree: {subtree: chore}")),
                        Limits.LENIENT)
                .with(List.of(new ArchetypeSource("chore", 2, Format.YAML, "tree: fail")), Limits.DEFAULT);

        assertThat(library.find("user").warnings()).singleElement().asString().contains("!!str");
    }
}
