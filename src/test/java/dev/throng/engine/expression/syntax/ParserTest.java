package dev.throng.engine.expression.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            a or b and not c == d + e * -f ^ g => (a or (b and ((not c) == (d + (e * (- (f ^ g)))))))
            a - b - c / d % e                  => ((a - b) - ((c / d) % e))
            a LT b || c Ge d && e ne f DIV g   => ((a < b) or ((c >= d) and (e != (f / g))))
            a ? b : c ? d : e ?: f ?: g        => (a ? b : (c ? d : (e ?: (f ?: g))))
            -a.x ^ -b[0]                       => (- ((a.x) ^ (- (b[0]))))
            a?.x + b?.[0] + c.[0]              => (((a.x) + (b[0])) + (c[0]))
            a?.5:1.                            => (a ? 0.5 : 1)
            a--b --1                           => ((a - (- b)) - (- 1))
            f(1e3, 0x1F, 0xeL, 10L, 2d, 007,)  => f(1000, 31, 14, 10, 2, 7)
            {1.1f, 1.1, 2E-1, 3000000000}      => {1.100000023841858, 1.1, 0.2, 3000000000}
            {'it''s', "a""b", 'a""b', ''}      => {"it's", "a\\"b", "a\\"\\"b", ""}
            {True, FALSE, Null, {}, f()}       => {true, false, null, {}, f()}
            div div $a + größe_2 + 𝐱           => (((div / $a) + größe_2) + 𝐱)
            """)
    void readsAsWritten(String text, String tree) {
        assertThat(print(Parser.parse(text, false))).isEqualTo(tree);
        assertThat(print(Parser.parse(text, true))).isEqualTo(tree);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            a +          => 4 => expected a value, but the expression ends
            a + * b      => 5 => expected a value, but found '*'
            '😀' b       => 5 => expected an operator, but found 'b'
            1 + (a * b   => 11 => expected ')' for the '(' at character 5, but the expression ends
            f(a b)       => 5 => expected ')' for the '(' at character 2, but found 'b'
            {a,          => 4 => expected '}' for the '{' at character 1, but the expression ends
            a ? b        => 6 => expected ':' for the '?' at character 3, but the expression ends
            a.           => 3 => expected x, y or z after the dot, but the expression ends
            a.size()     => 3 => a call is not allowed after a dot; write hp(foe), not foe.hp()
            a == 'b      => 6 => this quote is never closed
            a < b < c    => 7 => comparisons cannot be chained; write a < b and b < c
            a ^ b ^ c    => 7 => powers cannot be chained; write (a ^ b) ^ c or a ^ (b ^ c)
            [1, 2]       => 1 => a list is written in braces, as in {1, 2}
            a = b        => 3 => '=' is not allowed; to compare, write ==
            a & b        => 3 => '&' is not allowed; write 'and'
            a | b        => 3 => '|' is not allowed; write 'or'
            a-- + 1      => 2 => '--' is not allowed; to change a variable, use set_var
            a − b        => 3 => expected an operator, but found '−' (U+2212)
            a * 1e       => 6 => expected an operator, but found 'e'
            """)
    void aRefusalNamesTheCauseAndTheCharacter(String text, int position, String cause) {
        assertThatExceptionOfType(SyntaxException.class)
                .isThrownBy(() -> Parser.parse(text, false))
                .withMessage(cause)
                .returns(position, SyntaxException::position);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            a ?:                 => (a ?: null)
            ?: a                 => (null ?: a)
            a ?: .x              => (a ?: null)
            a ^ 2 ++ b * c - d   => ((a ^ 2) - d)
            a ^ 2 ++ b ^ 2 ++ -c => (a ^ 2)
            f(a ^ 2 ++ -g(#b + 1) ++, c) => f((a ^ 2), c)
            """)
    void aSlipOpensOnlyInStoredText(String text, String tree) {
        assertThat(print(Parser.parse(text, true))).isEqualTo(tree);
        assertThatExceptionOfType(SyntaxException.class).isThrownBy(() -> Parser.parse(text, false));
    }

    @ParameterizedTest
    @CsvSource({"(, )", "f(, )", "{, }", "a[, ]", "!, ''", "a ?:, ''", "a ?, :b", "a ? b :, ''", "a||b&&c<d+e*f^(, )"})
    void nestingIsRefusedPastItsLimit(String before, String after) {
        String deepest = before.repeat(Parser.DEEPEST) + "a" + after.repeat(Parser.DEEPEST);

        assertThat(Parser.parse(deepest, false)).isNotNull();
        assertThatExceptionOfType(SyntaxException.class)
                .isThrownBy(() -> Parser.parse(before + deepest + after, false))
                .withMessageContaining("the limit is 200 levels");
    }

    @Test
    void lengthIsRefusedPastItsLimit() {
        String longest = "'".repeat(Parser.LONGEST);

        assertThat(Parser.parse(longest, false)).isEqualTo(new Syntax.Literal(1, new Datum.Text("'".repeat(4_999))));
        assertThatExceptionOfType(SyntaxException.class)
                .isThrownBy(() -> Parser.parse(longest + " ", false))
                .withMessageContaining("the limit is 10,000 characters");
    }

    @Test
    void aPrintedTreeReadsBackTheSame() {
        for (int i = 0; i < 2_000; i++) {
            String text = print(tree(4));

            assertThat(print(Parser.parse(text, false))).isEqualTo(text);
        }
    }

    @Test
    void aDamagedTextIsReadOrRefusedAtOneOfItsCharacters() {
        String characters = "()[]{},.?:+-*^!=<&|'\"#$\\ 019exLf\0é😀";
        int refused = 0;
        for (int i = 0; i < 10_000; i++) {
            StringBuilder text = new StringBuilder(print(tree(3)).replace(" ", ""));
            int start = random.nextInt(text.length());
            text.delete(start, start + random.nextInt(4));
            random.ints(random.nextInt(4), 0, characters.length())
                    .forEach(index -> text.insert(start, characters.charAt(index)));
            try {
                Parser.parse(text.toString(), random.nextBoolean());
            } catch (SyntaxException refusal) {
                assertThat(refusal.position()).as("%s", text).isBetween(1, text.length() + 1);
                refused++;
            }
        }
        assertThat(refused).isBetween(5_000, 9_500);
    }

    private Syntax tree(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 12)) {
            case 0 -> new Syntax.Name(0, pick("a", "e", "_1", "größe"));
            case 1 ->
                new Syntax.Literal(0, pick(Datum.NULL, Datum.TRUE, new Datum.Num(1e-9), new Datum.Text("it's (")));
            case 2 -> new Syntax.Call(0, "f", trees(depth - 1));
            case 3 -> new Syntax.Items(0, trees(depth - 1));
            case 4 -> new Syntax.Component(0, new Syntax.Items(0, trees(depth - 1)), "x");
            case 5 -> new Syntax.Element(0, tree(depth - 1), tree(depth - 1));
            case 6 -> new Syntax.Unary(0, pick(Syntax.Prefix.values()), tree(depth - 1));
            case 7 -> new Syntax.Conditional(0, tree(depth - 1), tree(depth - 1), tree(depth - 1));
            default -> new Syntax.Binary(0, pick(Infix.values()), tree(depth - 1), tree(depth - 1));
        };
    }

    private List<Syntax> trees(int depth) {
        return Stream.generate(() -> tree(depth)).limit(random.nextInt(3)).toList();
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** With brackets round every operator, so that two trees print alike only if they are alike. */
    private static String print(Syntax node) {
        if (node instanceof Syntax.Literal literal) {
            return literal.value().toJson().toString();
        } else if (node instanceof Syntax.Name name) {
            return name.name();
        } else if (node instanceof Syntax.Call call) {
            return call.function() + "(" + print(call.arguments()) + ")";
        } else if (node instanceof Syntax.Items list) {
            return "{" + print(list.items()) + "}";
        } else if (node instanceof Syntax.Component part) {
            return "(%s.%s)".formatted(print(part.vector()), part.name());
        } else if (node instanceof Syntax.Element part) {
            return "(%s[%s])".formatted(print(part.list()), print(part.index()));
        } else if (node instanceof Syntax.Unary unary) {
            String symbol = switch (unary.operator()) {
                case MINUS -> "-";
                case PLUS -> "+";
                case NOT -> "not";
            };
            return "(%s %s)".formatted(symbol, print(unary.operand()));
        } else if (node instanceof Syntax.Binary binary) {
            return "(%s %s %s)"
                    .formatted(print(binary.left()), binary.operator().symbol(), print(binary.right()));
        }
        Syntax.Conditional choice = (Syntax.Conditional) node;
        return "(%s ? %s : %s)".formatted(print(choice.test()), print(choice.yes()), print(choice.no()));
    }

    private static String print(List<Syntax> nodes) {
        return nodes.stream().map(ParserTest::print).collect(Collectors.joining(", "));
    }
}
