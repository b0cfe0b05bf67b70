package dev.throng.engine.expression.syntax;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.syntax.Lexer.Kind;
import dev.throng.engine.expression.syntax.Lexer.Token;
import dev.throng.engine.expression.syntax.Syntax.Prefix;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Reads an expression by precedence climbing. Each rule is a method:
 *
 * <pre>
 * expression = binary [ "?:" expression | "?" expression ":" expression ]
 * binary     = unary { infix unary }
 * unary      = { prefix } power
 * power      = parts [ "^" { prefix } parts ]
 * parts      = value { "." name | "[" expression "]" }
 * value      = literal | name | name "(" list ")" | "{" list "}" | "(" expression ")"
 * </pre>
 */
public final class Parser {
    static final int LONGEST = 10_000;
    static final int DEEPEST = 200;

    private static final Map<String, Prefix> PREFIXES =
            Map.of("-", Prefix.MINUS, "+", Prefix.PLUS, "!", Prefix.NOT, "NOT", Prefix.NOT);
    private static final Map<String, Infix> INFIXES = Arrays.stream(Infix.values())
            .flatMap(infix -> infix.spellings.stream().map(each -> Map.entry(each.toUpperCase(Locale.ROOT), infix)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final List<Token> tokens;
    private final boolean isStored;
    private int taken;
    private int depth;

    private Parser(String text, boolean isStored) {
        this.tokens = Lexer.tokens(text);
        this.isStored = isStored;
    }

    /**
     * Reads a whole text as one expression.
     *
     * @param isStored whether the text comes from a database or a snapshot. Such a text has to open even with a slip
     *     that is refused in a new one: a value left out beside {@code ?:}, or {@code ++} after a power.
     * @throws SyntaxException if the text is no expression
     */
    public static Syntax parse(String text, boolean isStored) {
        if (text.codePointCount(0, text.length()) > LONGEST) {
            throw new SyntaxException(
                    LONGEST + 1, String.format(Locale.ROOT, "it is too long: the limit is %,d characters", LONGEST));
        }
        Parser parser = new Parser(text, isStored);
        Syntax root = parser.expression();
        if (parser.next().kind() != Kind.END) {
            throw parser.expected("an operator");
        }
        return root;
    }

    private Syntax expression() {
        Syntax first = binary(Infix.OR.precedence);
        int position = next().position();
        if (skip("?:")) {
            return new Syntax.Binary(position, Infix.OR_ELSE, first, nested(this::expression));
        }
        if (!skip("?")) {
            return first;
        }
        Syntax yes = nested(this::expression);
        if (!skip(":")) {
            throw expected("':' for the '?' at character " + position);
        }
        return new Syntax.Conditional(position, first, yes, nested(this::expression));
    }

    /** Takes the operators of at least this precedence, from left to right. */
    private Syntax binary(int precedence) {
        Syntax left = prefixed(this::power);
        Infix operator = INFIXES.get(next().key());
        while (operator != null && operator.precedence >= precedence) {
            left = new Syntax.Binary(take().position(), operator, left, binary(operator.precedence + 1));
            Infix following = INFIXES.get(next().key());
            if (operator.isComparison() && following != null && following.isComparison()) {
                throw refusal("comparisons cannot be chained; write a < b and b < c");
            }
            operator = following;
        }
        return left;
    }

    private Syntax prefixed(Supplier<Syntax> operand) {
        Prefix prefix = PREFIXES.get(next().key());
        return prefix == null
                ? operand.get()
                : new Syntax.Unary(take().position(), prefix, nested(() -> prefixed(operand)));
    }

    private Syntax power() {
        Syntax base = parts(value());
        if (!isAt("^")) {
            return base;
        }
        Syntax power = new Syntax.Binary(take().position(), Infix.POWER, base, prefixed(() -> parts(value())));
        if (isAt("^")) {
            throw refusal("powers cannot be chained; write (a ^ b) ^ c or a ^ (b ^ c)");
        }
        if (isStored && isAt("++")) {
            ignoreTerm();
        }
        return power;
    }

    private Syntax parts(Syntax whole) {
        Syntax part = whole;
        while (isAt(".", "?.", "[")) {
            int position = next().position();
            // Every part of a null is missing, so ?. says no more than a dot. A dot may also stand before '['.
            boolean hasDot = skip(".") || skip("?.");
            if (hasDot && !isAt("[")) {
                part = new Syntax.Component(position, part, componentName());
            } else {
                part = new Syntax.Element(position, part, enclosed(take(), "]"));
            }
        }
        return part;
    }

    private String componentName() {
        if (next().kind() != Kind.WORD) {
            throw expected("x, y or z after the dot");
        }
        Token name = take();
        if (isAt("(")) {
            throw new SyntaxException(
                    name.position(), "a call is not allowed after a dot; write hp(foe), not foe.hp()");
        }
        return name.text();
    }

    private Syntax value() {
        int position = next().position();
        Datum literal = next().literal();
        if (literal != null) {
            return new Syntax.Literal(take().position(), literal);
        } else if (next().kind() == Kind.WORD) {
            String name = take().text();
            return isAt("(") ? new Syntax.Call(position, name, list(take(), ")")) : new Syntax.Name(position, name);
        } else if (isAt("{")) {
            return new Syntax.Items(position, list(take(), "}"));
        } else if (isAt("(")) {
            return enclosed(take(), ")");
        } else if (isAt("[")) {
            throw refusal("a list is written in braces, as in {1, 2}");
        } else if (!isStored) {
            throw expected("a value");
        }
        if (isAt(".", "?.")) {
            ignoreTerm();
        }
        return new Syntax.Literal(position, Datum.NULL);
    }

    /** Passes over one term of a sum that a slip has left without effect. Nothing checked it, so it may be anything. */
    private void ignoreTerm() {
        boolean followsValue = false;
        boolean followsDot = false;
        boolean followsPower = false;
        for (int open = 0; next().kind() != Kind.END; take()) {
            Infix operator = followsValue ? INFIXES.get(next().key()) : null;
            boolean endsTerm = operator == null
                    ? followsValue && isAt(")", "]", "}", ",", "?", ":")
                    : operator.precedence <= Infix.ADD.precedence;
            if (open == 0 && endsTerm) {
                return;
            }
            // After another power, ++ is the same slip again and a term follows. Elsewhere it ends a value.
            boolean isSuffix = followsValue && isAt("++", "--") && !followsPower;
            if (open == 0 && followsValue && (operator != null || isAt("++"))) {
                followsPower = operator == Infix.POWER;
            }
            open += isAt("(", "[", "{") ? 1 : isAt(")", "]", "}") ? -1 : 0;
            boolean isKeyword = (operator != null || PREFIXES.containsKey(next().key())) && !followsDot;
            boolean isValue = next().kind() != Kind.SYMBOL && !isKeyword;
            followsDot = isAt(".", "?.");
            followsValue = isValue || isAt(")", "]", "}") || isSuffix;
        }
    }

    private Syntax enclosed(Token opening, String closing) {
        Syntax inner = nested(this::expression);
        close(opening, closing);
        return inner;
    }

    /** Expressions with commas between them, and perhaps one after the last. */
    private List<Syntax> list(Token opening, String closing) {
        List<Syntax> items = new ArrayList<>();
        while (!isAt(closing) && next().kind() != Kind.END) {
            items.add(nested(this::expression));
            if (!skip(",")) {
                break;
            }
        }
        close(opening, closing);
        return List.copyOf(items);
    }

    private void close(Token opening, String closing) {
        if (!skip(closing)) {
            throw expected("'" + closing + "' for the '" + opening.text() + "' at character " + opening.position());
        }
    }

    /** Every rule that can lead back to itself passes through here, which bounds the stack. */
    private Syntax nested(Supplier<Syntax> rule) {
        if (++depth > DEEPEST) {
            throw refusal(
                    "it is nested too deeply: the limit is " + DEEPEST + " levels of brackets, signs and choices");
        }
        Syntax inner = rule.get();
        depth--;
        return inner;
    }

    private Token next() {
        return tokens.get(taken);
    }

    private Token take() {
        return tokens.get(taken++);
    }

    private boolean isAt(String... symbols) {
        return List.of(symbols).contains(next().text());
    }

    private boolean skip(String symbol) {
        boolean found = isAt(symbol);
        taken += found ? 1 : 0;
        return found;
    }

    private SyntaxException expected(String wanted) {
        return refusal(
                switch (next().text()) {
                    case "" -> "expected " + wanted + ", but the expression ends";
                    case "'", "\"" -> "this quote is never closed";
                    case "=" -> "'=' is not allowed; to compare, write ==";
                    case "&" -> "'&' is not allowed; write 'and'";
                    case "|" -> "'|' is not allowed; write 'or'";
                    case "++", "--" -> found() + " is not allowed; to change a variable, use set_var";
                    default -> "expected " + wanted + ", but found " + found();
                });
    }

    /** The next token. A character outside ASCII may be invisible or look like another, so it gets its number too. */
    private String found() {
        int first = next().text().codePointAt(0);
        boolean isOdd = next().kind() == Kind.SYMBOL && (first < ' ' || first > '~');
        return Spelling.quote(next().text()) + (isOdd ? String.format(Locale.ROOT, " (U+%04X)", first) : "");
    }

    private SyntaxException refusal(String cause) {
        return new SyntaxException(next().position(), cause);
    }
}
