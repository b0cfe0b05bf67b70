package dev.throng.engine.archetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.throng.engine.Actor;
import dev.throng.engine.bytecode.CodeSize;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.lifecycle.InstallCommand;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeneratedCodeTest {
    private static final String PAST_LIMIT =
            "the limit is 200,000 terms, with subtrees expanded (throng.limits.expression-terms)";

    /** The terms of each formula of {@link #sums}. */
    private static final int TERMS = 801;

    private static final int MOST_SUMS = Limits.DEFAULT.expressionTerms() / TERMS;

    @Test
    void codeThatHasNeverRunIsThereOnceTheArchetypeIsCompiled() {
        assertThat(codeOf("tree: {wait: 1}")).isEqualTo(CodeSize.NONE);
        assertThat(codeOf("tree: {wait: 1 + random()}").classes()).isOne();
        assertThat(codeOf("tree: {invert: {child: {sequence: [fail, wait: 1 + random()]}}}")
                        .classes())
                .isEqualTo(2);
    }

    @Test
    void aFormulaThatItsCompositeInlinesGetsNoClass() {
        assertThat(codeOf(
                                "{blackboard: {n: 0}, tree: {sequence: [condition: n < 1, set_var: {variable: n, value: n + 1}]}}")
                        .classes())
                .isOne();
    }

    @Test
    void aLongFormulaIsOneClassAndCodeGrowsLinearly() {
        CodeSize few = codeOf(sums(30));
        CodeSize many = codeOf(sums(120));

        assertThat(many.classes()).isEqualTo(120 + 1);
        assertThat(many.bytes()).isCloseTo(4 * few.bytes(), withinPercentage(5));
        assertThat(many.objects()).isCloseTo(4 * few.objects(), withinPercentage(5));
    }

    @Test
    void oneFormulaPastTheLimitIsRefusedWithOneFault() {
        assertThat(codeOf(sums(MOST_SUMS)).classes()).isGreaterThan(MOST_SUMS);

        assertRefused(source("a", sums(MOST_SUMS + 1)));
        assertRefused(source("a", sums(3 * MOST_SUMS)));
    }

    @Test
    void aSubtreeCountsEachTimeItIsUsed() {
        assertRefused(
                source("part", sums(10)), source("a", "tree: {sequence: [" + "subtree: part, ".repeat(25) + "]}"));
    }

    @Test
    void theItemsOfAListCountUnlessAllAreLiterals() {
        String tree = "{blackboard: {n: 0}, tree: {sequence: ["
                + ("set_var: {variable: items, value: [" + "1, ".repeat(1000) + "LAST]}, ").repeat(200) + "]}}";

        assertThat(codeOf(tree.replace("LAST", "2"))).isEqualTo(CodeSize.NONE);
        assertRefused(source("a", tree.replace("LAST", "n")));
    }

    @Test
    void aStoredArchetypePastTheLimitOpensAndRunsEveryFormula() {
        int count = MOST_SUMS + 20;
        Actor actor = Actor.running("succeed");

        actor.arena()
                .world()
                .apply(new InstallCommand(List.of(new ArchetypeSource("actor", 2, Format.YAML, sums(count)))));

        assertThat(actor.tick(1).variable("n")).isEqualTo(String.valueOf(count * 399 + count * (count - 1) / 2));
    }

    @Test
    void aSharedRevisionIsTakenOnlyWithTheSameSubtrees() {
        ArchetypeSource user = source("a", "tree: {subtree: part}");
        List<ArchetypeSource> sources = List.of(user, source("part", "tree: succeed"));
        ArchetypeLibrary shared = ArchetypeLibrary.EMPTY.with(sources, Limits.DEFAULT);

        ArchetypeLibrary same = ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT, shared);
        ArchetypeLibrary other = same.with(List.of(source("part", "tree: fail")), Limits.LENIENT, shared);

        assertThat(same.find("a")).isSameAs(shared.find("a"));
        assertThat(other.find("a").compiled().tree().label(1).type()).isEqualTo("fail");
    }

    /** Distinct formulas, of which the i-th adds 399 + i to n. */
    private static String sums(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "set_var: {variable: n, value: n+" + i + "+1".repeat(399) + "}")
                .collect(Collectors.joining(", ", "{blackboard: {n: 0}, tree: {sequence: [", "]}}"));
    }

    private static ArchetypeSource source(String name, String yaml) {
        return new ArchetypeSource(name, 1, Format.YAML, yaml);
    }

    private static CodeSize codeOf(String yaml) {
        return ArchetypeLibrary.EMPTY
                .with(List.of(source("a", yaml)), Limits.DEFAULT)
                .find("a")
                .compiled()
                .code();
    }

    private static void assertRefused(ArchetypeSource... sources) {
        assertThatThrownBy(() -> ArchetypeLibrary.EMPTY.with(List.of(sources), Limits.DEFAULT))
                .isInstanceOfSatisfying(
                        InvalidArchetypesException.class,
                        refusal -> assertThat(refusal.byArchetype().get("a"))
                                .singleElement()
                                .asString()
                                .contains(PAST_LIMIT));
    }
}
