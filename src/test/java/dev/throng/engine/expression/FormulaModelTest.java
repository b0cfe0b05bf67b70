package dev.throng.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds random formulas on numbers and bools, large and small, against the same sums in plain Java. */
class FormulaModelTest {
    private static final String VARIABLES = "blackboard: {n: 4.25, flag: true, nobody: {type: agent}}";

    /** A formula and its value. A missing number is NaN, and a missing bool null. */
    private record Model<T>(String text, Supplier<T> value) {
        T get() {
            return value.get();
        }
    }

    private Random random;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 6);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aNumberHasTheSameBitsAsInJava(long seed) {
        random = new Random(seed);
        for (int i = 0; i < 25; i++) {
            Model<Double> model = number(1 + i % 7);

            check(model.text(), () -> model.get().isNaN() ? null : new Datum.Num(model.get() + 0.0));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aBoolFollowsThreeValuedLogicAsAValueAndAsACondition(long seed) {
        random = new Random(seed);
        for (int i = 0; i < 25; i++) {
            Model<Boolean> model = bool(1 + i % 7);

            if (check(model.text(), () -> model.get() == null ? null : Datum.of(model.get()))) {
                String tree = "{selector: [sequence: [condition: \"%s\", wait: 9], condition: \"not %1$s\"]}";
                assertThat(Actor.running(tree.formatted(model.text()), VARIABLES)
                                .results(1))
                        .as(model.text())
                        .isEqualTo(model.get() == null ? "F" : model.get() ? "R" : "S");
            }
        }
    }

    /** Returns false if the formula divides by zero. */
    private static boolean check(String text, Supplier<Datum> expected) {
        Actor actor = Actor.running("{set_var: {variable: result, value: \"" + text + "\"}}", VARIABLES);
        String result = actor.results(1);
        Datum value;
        try {
            value = expected.get();
        } catch (ArithmeticException byZero) {
            assertThat(result).as(text).isEqualTo("F");
            assertThat(actor.events()).as(text).singleElement().asString().endsWith("division by zero");
            return false;
        }
        assertThat(actor.events()).as(text).isEmpty();
        assertThat(result).as(text).isEqualTo(value == null ? "F" : "S");
        if (value != null) {
            assertThat(actor.view().blackboard()).as(text).containsEntry("result", value);
        }
        return true;
    }

    private Model<Double> number(int depth) {
        if (depth == 0) {
            double literal = random.nextInt(20) / 10.0;
            return switch (random.nextInt(16)) {
                case 0 -> new Model<>("hp(nobody)", () -> Double.NaN);
                case 1, 2, 3, 4 -> new Model<>("n", () -> 4.25);
                default -> new Model<>(String.valueOf(literal), () -> literal);
            };
        }
        Model<Double> a = number(depth - 1);
        Model<Double> b = number(random.nextInt(depth));
        return switch (random.nextInt(9)) {
            case 0 -> calculate("(%s + %s)", a, b, Double::sum);
            case 1 -> calculate("(%s - %s)", a, b, (x, y) -> x - y);
            case 2 -> calculate("(%s * %s)", a, b, (x, y) -> x * y);
            case 3 -> calculate("(%s / %s)", a, b, (x, y) -> x / divisor(y));
            case 4 -> calculate("(%s %% %s)", a, b, (x, y) -> x % divisor(y));
            case 5 -> calculate("max(-%s, sin(%s))", a, b, (x, y) -> Math.max(-x, StrictMath.sin(y)));
            case 6, 7 ->
                new Model<>("(%s ?: %s)".formatted(a.text(), b.text()), () -> {
                    double preferred = a.get();
                    return Double.isNaN(preferred) ? b.get() : preferred;
                });
            default -> choose(bool(depth - 1), a, b, Double.NaN);
        };
    }

    private Model<Boolean> bool(int depth) {
        if (depth == 0) {
            return List.of(
                            new Model<>("flag", () -> true),
                            new Model<>("false", () -> false),
                            new Model<Boolean>("(hp(nobody) > 0)", () -> null))
                    .get(random.nextInt(3));
        }
        Model<Boolean> a = bool(depth - 1);
        Model<Boolean> b = bool(random.nextInt(depth));
        return switch (random.nextInt(12)) {
            case 0 -> compare("<", depth, (x, y) -> x < y);
            case 1 -> compare("<=", depth, (x, y) -> x <= y);
            case 2 -> compare(">", depth, (x, y) -> x > y);
            case 3 -> compare(">=", depth, (x, y) -> x >= y);
            case 4 -> compare("!=", depth, (x, y) -> x < y || x > y);
            case 5, 6 -> connect("and", a, b, false);
            case 7, 8 -> connect("or", a, b, true);
            case 9, 10 ->
                new Model<>("(not %s)".formatted(a.text()), () -> {
                    Boolean truth = a.get();
                    return truth == null ? null : !truth;
                });
            default -> choose(bool(depth - 1), a, b, null);
        };
    }

    private static Model<Double> calculate(String form, Model<Double> a, Model<Double> b, DoubleBinaryOperator sum) {
        return new Model<>(form.formatted(a.text(), b.text()), () -> sum.applyAsDouble(a.get(), b.get()));
    }

    private Model<Boolean> compare(String symbol, int depth, BiPredicate<Double, Double> test) {
        Model<Double> a = number(depth - 1);
        Model<Double> b = random.nextInt(4) == 0 ? a : number(random.nextInt(depth));
        return new Model<>("(%s %s %s)".formatted(a.text(), symbol, b.text()), () -> {
            double x = a.get();
            double y = b.get();
            return (Double.isNaN(x) || Double.isNaN(y)) ? null : test.test(x, y);
        });
    }

    /** Either side gives the result if it is {@code decisive}, and the second is then not evaluated. */
    private static Model<Boolean> connect(String word, Model<Boolean> a, Model<Boolean> b, Boolean decisive) {
        return new Model<>("(%s %s %s)".formatted(a.text(), word, b.text()), () -> {
            Boolean first = a.get();
            Boolean second = decisive.equals(first) ? first : b.get();
            return (second == null || decisive.equals(second)) ? second : first;
        });
    }

    private static <T> Model<T> choose(Model<Boolean> test, Model<T> yes, Model<T> no, T missing) {
        return new Model<>("(%s ? %s : %s)".formatted(test.text(), yes.text(), no.text()), () -> {
            Boolean verdict = test.get();
            return verdict == null ? missing : verdict ? yes.get() : no.get();
        });
    }

    private static double divisor(double number) {
        if (number == 0) {
            throw new ArithmeticException();
        }
        return number;
    }
}
