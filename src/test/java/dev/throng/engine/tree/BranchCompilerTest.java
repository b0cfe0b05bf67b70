package dev.throng.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Arena;
import dev.throng.engine.Probe;
import dev.throng.engine.view.WorldQueries;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BranchCompilerTest {
    private static final String VARIABLES = "blackboard: {n: 0, go: true}";
    private static final List<String> COMPOSITES =
            List.of("sequence", "selector", "dynamic_sequence", "dynamic_selector");
    private static final List<String> TESTS = List.of(
            "condition: go",
            "condition: not go",
            "condition: n % 3 < 2",
            "condition: random() < 0.6",
            "condition: 1 / (n % 4) > 0",
            "set_var: {variable: n, value: n + 1}",
            "set_var: {variable: n, value: n + 1 / (n % 2)}");

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anUnrolledTreeDoesWhatItsLoopsDo(long seed) {
        assertThat(play(seed, 0)).isEqualTo(play(seed, BranchCompiler.MOST_CHILDREN));
    }

    @Test
    void aTreeOfTheMostNodesOutgrowsNoClassAndRunsEveryNode() {
        String sum = "n" + " + n".repeat(14);
        String branch = "{sequence: [condition: " + sum + " >= 0, set_var: {variable: n, value: n + 1}]}";
        String tree = repeated(26, repeated(BranchCompiler.MOST_CHILDREN, branch));

        Actor actor = Actor.running(tree, VARIABLES);

        assertThat(actor.results(2)).isEqualTo("SS");
        assertThat(actor.variable("n")).isEqualTo(String.valueOf(2 * 26 * BranchCompiler.MOST_CHILDREN));
    }

    @Test
    void aDebuggerSeesEachEntryOfABranchThatKeepsFailingAtItsCondition() {
        Actor actor = Actor.running(
                "{selector: [sequence: [condition: n > 0, wait: 1], set_var: {variable: go, value: true}]}", VARIABLES);
        WorldQueries query = actor.arena().world().query();

        assertThat(actor.each(
                        3,
                        it -> IntStream.rangeClosed(1, 3)
                                .filter(node -> query.takeEntry(Actor.ID, node))
                                .boxed()
                                .toList()))
                .containsOnly(List.of(1, 2));
    }

    @Test
    void treesOfOneShapeShareAClassAndKeepTheirOwnNodes() {
        String tree = "{sequence: [condition: n == 0, probe: %s]}";

        assertThat(classOf(tree.formatted("a R"))).isSameAs(classOf(tree.formatted("b F")));
        assertThat(Actor.running(tree.formatted("a R"), VARIABLES).trace(1)).isEqualTo("A R");
        assertThat(Actor.running(tree.formatted("b F"), VARIABLES).trace(1)).isEqualTo("B F");
    }

    @Test
    void aClassIsUnloadedOnceNoTreeUsesItAndCanBeMadeAgain() {
        String tree = "{sequence: [condition: n < 0.987654321, succeed]}";
        WeakReference<Class<?>> generated = new WeakReference<>(classOf(tree));

        for (int collections = 0; collections < 5 && generated.get() != null; collections++) {
            System.gc();
        }

        assertThat(generated.get()).isNull();
        assertThat(Actor.running(tree, VARIABLES).results(1)).isEqualTo("S");
    }

    private static Class<?> classOf(String tree) {
        Tree compiled = new Arena(new Probe().nodeTypes())
                .define("a", VARIABLES + "\ntree: " + tree)
                .compiled()
                .tree();
        return compiled.nodes(Node.class).findFirst().orElseThrow().compiled.getClass();
    }

    private static String repeated(int times, String child) {
        return "{sequence: [" + (child + ", ").repeat(times) + "]}";
    }

    /** All that can be seen of a random tree, tick by tick. */
    private static List<String> play(long seed, int padding) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Actor actor = Actor.running(composite(random, 3, padding), VARIABLES);
        List<String> seen = new ArrayList<>();
        for (int tick = 0; tick < 40; tick++) {
            if (random.nextInt(4) == 0) {
                actor.set("go: " + random.nextBoolean());
            }
            seen.add(actor.trace(1) + " " + actor.variable("n") + " " + statuses(actor.tree()) + actor.events());
        }
        return seen;
    }

    /** Padding, in children that it passes over, makes a composite too wide to be unrolled. */
    private static String composite(Random random, int depth, int padding) {
        String type = COMPOSITES.get(random.nextInt(COMPOSITES.size()));
        String children = IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(i -> i == 0 && random.nextBoolean() ? test(random) : node(random, depth - 1, padding))
                .collect(Collectors.joining(", "));
        return "{%s: [%s%s]}"
                .formatted(type, children, (type.endsWith("sequence") ? ", succeed" : ", fail").repeat(padding));
    }

    private static String node(Random random, int depth, int padding) {
        return switch (random.nextInt(depth == 0 ? 3 : 9)) {
            case 0 -> test(random);
            case 1, 2 -> "{probe: p%d %s}".formatted(random.nextInt(1000), script(random));
            case 3 -> "{watch: {child: %s}}".formatted(composite(random, depth, padding));
            default -> composite(random, depth, padding);
        };
    }

    private static String test(Random random) {
        return "{" + TESTS.get(random.nextInt(TESTS.size())) + "}";
    }

    /** An X throws. */
    private static String script(Random random) {
        return random.ints(4, 0, 9)
                .mapToObj(i -> "RRRSSSFFX".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static String statuses(NodeView node) {
        return node.children().stream()
                .filter(child -> !List.of("succeed", "fail").contains(child.type()))
                .map(BranchCompilerTest::statuses)
                .collect(Collectors.joining(" ", node.status() + "(", ")"));
    }
}
