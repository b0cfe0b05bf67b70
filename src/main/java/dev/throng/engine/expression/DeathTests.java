package dev.throng.engine.expression;

import dev.throng.engine.expression.syntax.Syntax;
import dev.throng.engine.value.Datum;

/** Recognises the ways, other than {@code ai_is_dead}, in which an expression asks whether its own agent has died. */
final class DeathTests {
    private DeathTests() {}

    /** Looks at this node alone, and not into its operands. */
    static boolean matches(Syntax node) {
        if (node instanceof Syntax.Binary binary && binary.operator().isComparison()) {
            return compares(binary.left(), binary.right()) || compares(binary.right(), binary.left());
        }
        return asksOfSelf(node, "alive");
    }

    private static boolean compares(Syntax subject, Syntax other) {
        Datum literal = other instanceof Syntax.Literal given ? given.value() : Datum.NULL;
        if (literal instanceof Datum.Num number) {
            return number.value() <= 1 && (names(subject, "ai_hp") || asksOfSelf(subject, "hp"));
        }
        return literal instanceof Datum.Text word
                && word.value().equalsIgnoreCase("dead")
                && names(subject, "ai_state");
    }

    private static boolean asksOfSelf(Syntax node, String function) {
        return node instanceof Syntax.Call call
                && call.function().equals(function)
                && call.arguments().size() == 1
                && names(call.arguments().get(0), "self");
    }

    private static boolean names(Syntax node, String variable) {
        return node instanceof Syntax.Name name && name.name().equals(variable);
    }
}
