package dev.throng.engine.expression.syntax;

import java.util.List;

/** The operators that stand between two values, each with its precedence and its spellings. */
public enum Infix {
    OR_ELSE(0, "?:"),
    OR(1, "or", "||"),
    AND(2, "and", "&&"),
    EQUAL(3, "==", "eq"),
    NOT_EQUAL(3, "!=", "ne"),
    LESS(3, "<", "lt"),
    AT_MOST(3, "<=", "le"),
    GREATER(3, ">", "gt"),
    AT_LEAST(3, ">=", "ge"),
    ADD(4, "+"),
    SUBTRACT(4, "-"),
    MULTIPLY(5, "*"),
    DIVIDE(5, "/", "div"),
    REMAINDER(5, "%", "mod"),
    POWER(6, "^");

    /** A higher one binds first. */
    final int precedence;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> spellings;

    Infix(int precedence, String... spellings) {
        this.precedence = precedence;
        this.spellings = List.of(spellings);
    }

    /** Its usual spelling. */
    public String symbol() {
        return spellings.get(0);
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence;
    }
}
