package dev.throng.engine.expression.syntax;

import dev.throng.engine.value.Datum;
import java.util.List;

/** A node of an expression's syntax tree. Brackets leave no node, and nothing is checked or folded. */
public sealed interface Syntax {
    /** The character at which its operator, or else its first token, stands. The first character is 1. */
    int position();

    /** A number that is not negative, a string, a bool or null. */
    record Literal(int position, Datum value) implements Syntax {}

    record Name(int position, String name) implements Syntax {}

    record Call(int position, String function, List<Syntax> arguments) implements Syntax {}

    /** {@code {1, 2, 3}}. */
    record Items(int position, List<Syntax> items) implements Syntax {}

    /** {@code home.x}. */
    record Component(int position, Syntax vector, String name) implements Syntax {}

    /** {@code route[0]}. */
    record Element(int position, Syntax list, Syntax index) implements Syntax {}

    record Unary(int position, Prefix operator, Syntax operand) implements Syntax {}

    record Binary(int position, Infix operator, Syntax left, Syntax right) implements Syntax {}

    /** {@code test ? yes : no}. */
    record Conditional(int position, Syntax test, Syntax yes, Syntax no) implements Syntax {}

    enum Prefix {
        MINUS,
        PLUS,
        NOT
    }
}
