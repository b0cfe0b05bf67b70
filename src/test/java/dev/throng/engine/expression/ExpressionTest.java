package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final String VARIABLES = """
            blackboard: {n: 4, flag: true, word: héllo, v: {x: 3, y: 4}, nowhere: {type: vector, value: null},
              foe: {type: agent}, nobody: {type: agent}, items: [10, b, {x: 1, y: 2}], größe: 2}""";

    private static Actor actor(String tree) {
        Actor actor = Actor.running(tree, VARIABLES);
        return actor.set("foe: " + actor.puppet(6, 8, "team: foes, hp: 30"));
    }

    private static Actor evaluating(String expression) {
        return actor("{set_var: {variable: result, value: \"" + expression + "\"}}");
    }

    /** As it opens from a database or a snapshot. */
    private static Actor stored(String expression) {
        String text = VARIABLES + "\ntree: {set_var: {variable: result, value: \"" + expression + "\"}}";
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY.with(
                List.of(new ArchetypeSource("actor", 2, Format.YAML, text)), Limits.LENIENT);
        Actor actor = actor("succeed");
        actor.arena().world().apply(new InstallCommand(library.closure("actor")));
        return actor;
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            1 + 2 * 3 - -1                              => 8
            n * .5 + (.25) - -.25 + 2. * n              => 10.5
            n * 3000000000 / 1000000000 + 0.00000000000 => 12
            n--1 + (n)--n + n --1 + n--.5               => 22.5
            flag ? 'a--1 .5 3000000000' : ''            => a--1 .5 3000000000
            (1 + 2) / 2                                 => 1.5
            7 % 4 + 2 ^ 3                               => 11
            1e3 + 0.5 + größe                           => 1002.5
            n > 3 and n <= 4 and n >= 4 and n != 5      => true
            n < 4 or not flag                           => false
            flag && !(n == 4) || false                  => false
            TRUE AND NOT False                          => true
            n > 9 ? 'big' : 'small'                     => small
            word == 'héllo' and word != 'it''s'         => true
            flag == true                                => true
            v.x * v.y + foe.x                           => 18
            v + vec(1, 1) * 2 - v / 2                   => {x:3.5,y:4}
            -v                                          => {x:-3,y:-4}
            foe - v == v                                => true
            foe == self or foe == nobody                => false
            nobody == null and nowhere == null and foe != null => true
            nobody ?: foe                               => 2
            nowhere ?: foe                              => {x:6,y:8}
            v ?: foe                                    => {x:3,y:4}
            hp(nobody) ?: 5                             => 5
            team(nobody) ?: word                        => héllo
            items[0] + items[2].y + size(items)         => 15
            items[9] ?: 7                               => 7
            contains(items, 'b') and not contains({1, 2}, n) => true
            {n, foe}                                    => [4,2]
            abs(-2) + sign(-9) + floor(1.9) + ceil(1.1) + round(2.5) + sqrt(n) => 9
            sin(0) + cos(0)                             => 1
            min(n, 2) + max(n, 2) + clamp(9, 0, 5) + lerp(10, 20, 0.5) => 26
            length(v) + distance(self, foe) + dot(v, v) => 40
            normalize(v) == direction(self, foe) ? normalize(v) : normalize(v * 0) => {x:0.6,y:0.8}
            normalize(v * 0)                            => {x:0,y:0}
            round(1000 * angle(rotate(vec(1, 0), 1.25))) => 1250
            position(foe)                               => {x:6,y:8}
            hp(foe) / max_hp(foe) + id(foe)             => 2.3
            alive(foe) and not alive(nobody)            => true
            team(foe) == 'foes' ? archetype(foe) : ''   => puppet
            time()                                      => 0.1
            random() < 1 and random(5, 6) >= 5          => true
            ai_hp + ai_hp_max                           => 200
            ai_is_dead or ai_took_damage or ai_recent_damage or ai_is_moving or not ai_has_ammo => false
            false and 1 / 0 > 1                         => false
            hp(nobody) > 1 or flag                      => true
            hp(nobody) > 1 and not flag                 => false
            """)
    void evaluatesAsWritten(String expression, String result) {
        Actor actor = evaluating(expression);

        assertThat(actor.results(1)).isEqualTo("S");
        assertThat(actor.variable("result")).isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hp(nobody) < 5",
                "not (hp(nobody) < 5)",
                "distance(self, nowhere) != 1",
                "team(nobody) != 'red'",
                "nowhere.x > 0 ? true : true"
            })
    void aConditionThatNeedsANullFailsQuietlyEvenWhenNegated(String expression) {
        Actor actor = actor("{condition: \"" + expression + "\"}");

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.events()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "n / (n - 4), division by zero",
        "sqrt(-n), square root",
        "items[1] * 2, expected a number",
        "n ^ 9999, too large"
    })
    void aFaultAtRunTimeFailsTheNodeAndNamesTheCause(String expression, String cause) {
        Actor actor = evaluating(expression);

        assertThat(actor.results(1)).isEqualTo("F");
        assertThat(actor.events())
                .singleElement()
                .asString()
                .startsWith("agent_error")
                .contains("set_var on line 3", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "random() < 0.5",
                "not (random() < 0.5)",
                "flag and random() < 0.5",
                "random() < 0.5 or false",
                "(flag and random() < 0.5) ? true : false",
                "contains({0}, round(random()))",
                "items[round(random()) * 9] != null"
            })
    void aRandomNumberIsDrawnOnce(String expression) {
        List<String> draws = evaluating(expression).each(400, it -> it.tree().status() + " " + it.variable("result"));

        assertThat(draws).containsOnly("SUCCESS true", "SUCCESS false");
        assertThat(draws).filteredOn("SUCCESS true"::equals).hasSizeBetween(160, 240);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "between", "matches", "instanceof", "L", "e", "_", "T", "new"})
    void aNameThatIsAKeywordInOtherLanguagesIsAVariable(String name) {
        Arena arena = new Arena();
        long id = arena.spawn(
                "{blackboard: {%s: 3}, tree: {set_var: {variable: result, value: %1$s - 1 + %1$s}}}".formatted(name));

        assertThat(arena.tick(1).agent(id).blackboard()).containsEntry("result", new Datum.Num(5));
    }

    @ParameterizedTest
    @CsvSource({
        "-n ^ 2, -16",
        "1 + -(n) ^ 2, -15",
        "-2 ^ 2 * 3, -12",
        "- -n ^ 2, 16",
        "-(-n) ^ 2, -16",
        "+-n ^ 2, -16",
        "(-n) ^ 2, 16",
        "(-(n)) ^ 2, 16",
        "-(n ^ 2), -16",
        "0 - n ^ 2, -16",
        "n ^ -1, 0.25",
        "-n ^ -1, -0.25"
    })
    void aPowerBindsBeforeASign(String expression, String value) {
        Actor actor = evaluating(expression).tick(1);

        assertThat(actor.variable("result")).isEqualTo(value);
        assertThat(actor.warnings()).isEmpty();
    }

    @Test
    void deepNestingCostsNoMoreThanItsLength() {
        assertThat(evaluating("(".repeat(60) + "n" + "?:1)".repeat(60)).tick(1).variable("result"))
                .isEqualTo("4");
        assertThat(evaluating("(".repeat(40) + "!flag" + "?flag:!flag&&flag)".repeat(40))
                        .tick(1)
                        .variable("result"))
                .isEqualTo("false");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            flg                             => unknown variable 'flg'; did you mean 'flag'?
            ai_can_se                       => did you mean 'ai_can_see'?
            it                              => unknown variable 'it'
            distanse(self, foe)             => did you mean 'distance'?
            min(1)                          => write min(number, number)
            n + flag                        => must be a number, but it is a bool (at character 3 of 'n + flag')
            1 + min(n, flg)                 => did you mean 'flag'? (at character 12 of
            n and flag                      => must be a bool, but it is a number
            not n > 3                       => use brackets
            word == 3                       => cannot compare a string with a number
            hp(v)                           => must be an agent, but it is a vector
            foe.hp                          => use a function
            n = 3                           => to compare, write ==
            n +                             => cannot read the expression
            n <=.h - 1                      => cannot read the expression
            two words                       => text needs quotes
            T(java.lang.System).exit(0)     => not allowed
            new java.io.File('x')           => at character 5: expected an operator, but found 'java'
            word.getClass()                 => not allowed
            @bean                           => expected a value, but found '@'
            (#root)                         => expected a value, but found '#'
            word matches 'a+'               => expected an operator, but found 'matches'
            items.?[true]                   => expected x, y or z after the dot, but found '?'
            --n                             => not allowed
            .5 + .5 + )                     => at character 11: expected a value, but found ')'
            n * 30000000000000000           => at most
            n++                             => not allowed
            """)
    void aMistakeIsRefusedAtLoad(String expression, String message) {
        assertThatThrownBy(() -> evaluating(expression))
                .isInstanceOf(InvalidArchetypesException.class)
                .hasMessageContainingAll("line 3: tree.set_var.value", message);
    }

    @ParameterizedTest
    @CsvSource({"n, +n, 4000", "flag, &&flag, true", "!flag, ||!flag, false", "v, +v, '{x:3000,y:4000}'"})
    void theLongestRowOfOperatorsRunsAndALongerOneIsRefused(String first, String link, String result) {
        String longest = first + link.repeat(first.startsWith("!") ? 998 : 999);

        assertThat(stored(longest).tick(1).variable("result")).isEqualTo(result);
        assertThatThrownBy(() -> stored(longest + link)).hasMessageContaining("the limit is 1,000 levels");
    }

    @Test
    void aSlipThatIsRefusedInANewArchetypeOpensInAStoredOne() {
        assertThat(stored("n ^ 2 ++ 1").tick(1).variable("result")).isEqualTo("16");
        assertThatThrownBy(() -> evaluating("n ^ 2 ++ 1")).hasMessageContaining("'++' is not allowed");
    }

    @Test
    void aStateIsComparedInAnyLetterCaseAndAMisspeltOneIsRefused() {
        assertThat(Actor.running("{condition: ai_state == 'IDLE'}", "modules: {state_machine: {}}")
                        .results(1))
                .isEqualTo("S");
        assertThatThrownBy(() -> Actor.running("{condition: ai_state == 'chace'}", "modules: {state_machine: {}}"))
                .hasMessageContaining("did you mean 'chase'?");
    }

    @Test
    void aModulesVariableWithoutTheModuleEarnsAWarning() {
        assertThat(Actor.running("{condition: ai_can_see}").warnings())
                .singleElement()
                .asString()
                .contains("perception");
    }
}
