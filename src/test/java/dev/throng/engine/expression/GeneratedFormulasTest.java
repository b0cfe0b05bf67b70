package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold for the bytecode of any formula. */
class GeneratedFormulasTest {
    private static final int FORMULAS = 42;
    private static final int PADDING = 12;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 8);
    }

    @Test
    void theRandomFormulasCallEveryFunction() {
        String all = seeds().mapToObj(seed -> archetype(seed, 0)).collect(Collectors.joining());

        assertThat(all)
                .contains(Functions.ALL.stream().map(each -> each.name() + "(").toList());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whereAFormulaIsCutIntoMethodsChangesNoValueNoErrorAndNoDraw(long seed) {
        Actor plain = play(archetype(seed, 0));
        Actor padded = play(archetype(seed, PADDING));

        assertThat(padded.view().blackboard()).isEqualTo(plain.view().blackboard());
        List<String> errors = plain.events();
        assertThat(padded.events()).isEqualTo(errors);
        assertThat(errors).noneMatch(error -> error.contains("java."));
    }

    @Test
    void aListOfLongFormulasOutgrowsNoClass() {
        int items = 40;
        String list = IntStream.range(0, items)
                .mapToObj(item -> IntStream.range(0, 900)
                        .mapToObj(term -> String.valueOf(item * 900 + term))
                        .collect(Collectors.joining("+", "n+", "")))
                .collect(Collectors.joining(", "));
        String text = "blackboard: {n: 1}\ntree: {set_var: {variable: sums, value: [" + list + "]}}";
        Actor actor = Actor.running("succeed");
        actor.arena()
                .world()
                .apply(new InstallCommand(ArchetypeLibrary.EMPTY
                        .with(List.of(new ArchetypeSource("actor", 2, Format.YAML, text)), Limits.LENIENT)
                        .closure("actor")));

        assertThat(actor.tick(1).view().blackboard().get("sums"))
                .isEqualTo(new Datum.Items(IntStream.range(0, items)
                        .<Datum>mapToObj(item -> new Datum.Num(1 + item * 900 * 900 + 899 * 450))
                        .toList()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"line_of_sight(self, %s)", "reachable(%s)"})
    void aPlaceThatCannotBeSeenOrReachedIsDrawnOnce(String test) {
        String box = "walls: [[{x: 4, y: -9}, {x: 30, y: -9}, {x: 30, y: 9}, {x: 4, y: 9}]]";
        String tree =
                "tree: {sequence: [set_var: {variable: first, value: \"%s\"}, set_var: {variable: next, value: random()}]}";
        Actor actor = new Actor(box).spawn(tree.formatted(test.formatted("vec(15 + random(), 0)")));
        Actor once = new Actor(box).spawn(tree.formatted("random() > 1"));

        assertThat(actor.tick(1).view().blackboard())
                .isEqualTo(once.tick(1).view().blackboard());
    }

    @Test
    void anAuthorsTextIsNoPartOfAClass() {
        assertThat(classOf("secret", "secret == 'one'")).isSameAs(classOf("other", "other == 'java/lang;two'"));
        assertThat(classOf("secret", "secret != 'one'")).isNotSameAs(classOf("secret", "secret == 'one'"));
    }

    private static Class<?> classOf(String variable, String text) {
        Faults faults = new Faults(Limits.DEFAULT);
        Formula formula = Formula.BOOL.read(Format.YAML.parse("\"" + text + "\"", Limits.DEFAULT), faults);
        Expression expression = new Arena()
                .define("a", "blackboard: {" + variable + ": text}")
                .compiled()
                .compile(formula, faults);
        return ((CompiledExpression) expression).evaluator().getClass();
    }

    /** Stores each formula, tests each bool, and at last draws a number, which shows how many were drawn before. */
    static String archetype(long seed, int padding) {
        RandomFormulas formulas = new RandomFormulas(seed, padding);
        StringBuilder text = new StringBuilder(RandomFormulas.VARIABLES + "\ntree:\n  sequence:\n");
        for (int i = 0; i < FORMULAS; i++) {
            String value = formulas.formula(RandomFormulas.TYPES.get(i % RandomFormulas.TYPES.size()), 1 + i % 3);
            text.append(
                    """
                      - selector:
                          - sequence: [condition: "%s", set_var: {variable: passed%d, value: true}]
                          - succeed
                      - selector: [set_var: {variable: value%2$d, value: "%s"}, set_var: {variable: failed%2$d, value: true}]
                    """.formatted(formulas.formula("bool", 1 + i % 3), i, value).indent(2));
        }
        return text + "    - set_var: {variable: draw, value: random()}";
    }

    private static Actor play(String archetype) {
        Actor actor = new Actor().spawn(archetype);
        return actor.set("foe: " + actor.foe(6, 8)).tick(3);
    }
}
