package dev.throng.engine.expression;

import java.util.Set;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.ast.Literal;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.Operator;

/** Recognises the ways, other than {@code ai_is_dead}, in which an expression asks whether its own agent has died. */
final class DeathTests {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");
    private static final Set<String> OWN_HEALTH = Set.of("ai_hp", "hp(self)");

    private DeathTests() {}

    /** Looks at this node alone, and not into its operands. */
    static boolean matches(SpelNode node) {
        if (node instanceof Operator operator && COMPARISONS.contains(operator.getOperatorName())) {
            return compares(node.getChild(0), node.getChild(1)) || compares(node.getChild(1), node.getChild(0));
        }
        return node instanceof MethodReference && node.toStringAST().equals("alive(self)");
    }

    private static boolean compares(SpelNode subject, SpelNode other) {
        Object literal =
                other instanceof Literal given ? given.getLiteralValue().getValue() : null;
        if (literal instanceof Number number) {
            return number.doubleValue() <= 1 && OWN_HEALTH.contains(subject.toStringAST());
        }
        return literal instanceof String word
                && word.equalsIgnoreCase("dead")
                && subject.toStringAST().equals("ai_state");
    }
}
