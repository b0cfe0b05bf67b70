package dev.throng.engine.expression.syntax;

import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts an expression's text into tokens. A character with no meaning becomes a token too, for the parser to refuse. */
final class Lexer {
    enum Kind {
        SPACE("[ \\t\\r\\n\\x00]++"),
        HEXADECIMAL("0[xX]\\p{XDigit}++[lL]?"),
        DECIMAL("\\d++[lL]|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?[fFdD]?"),
        /** A quote inside it is doubled. */
        STRING("(?:'[^']*+')++|(?:\"[^\"]*+\")++"),
        WORD("[\\p{L}_$][\\p{L}\\w$]*+"),
        /** The first of two signs, in {@code a--b} or {@code a --1}. Any other {@code --} looks like a decrement. */
        MINUS("(?<=[\\p{L}\\w)\\]])-(?=-[\\p{L}_(])|-(?=- ?[\\d.])"),
        SYMBOL("[=!<>]=|&&|\\|\\||\\+\\+|--|\\?:|\\?\\.(?!\\d)|(?s:.)"),
        END("\\z");

        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    /** {@code key} is the text in capitals, since a keyword may be in any letter case. */
    record Token(Kind kind, String text, String key, int position) {
        /** Null unless it is a literal. */
        @Nullable
        Datum literal() {
            return switch (kind) {
                case HEXADECIMAL -> new Datum.Num(Double.parseDouble(key.replace("L", "") + "p0"));
                case DECIMAL ->
                    new Datum.Num(key.endsWith("F") ? Float.parseFloat(key) : Double.parseDouble(key.replace("L", "")));
                case STRING -> {
                    String quote = text.substring(0, 1);
                    yield new Datum.Text(text.substring(1, text.length() - 1).replace(quote + quote, quote));
                }
                default -> CONSTANTS.get(key);
            };
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final Map<String, Datum> CONSTANTS =
            Map.of("TRUE", Datum.TRUE, "FALSE", Datum.FALSE, "NULL", Datum.NULL);

    private Lexer() {}

    /** Spaces are left out, and the last token is the end. */
    static List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = Kind.SPACE.pattern.matcher(text).useTransparentBounds(true);
        int position = 1;
        Kind kind;
        do {
            kind = match(matcher);
            String found = matcher.group();
            if (kind != Kind.SPACE) {
                tokens.add(new Token(kind, found, found.toUpperCase(Locale.ROOT), position));
            }
            position += found.codePointCount(0, found.length());
            matcher.region(matcher.end(), text.length());
        } while (kind != Kind.END);
        return tokens;
    }

    /** The first kind that matches. One always does. */
    private static Kind match(Matcher matcher) {
        return KINDS.stream()
                .filter(kind -> matcher.usePattern(kind.pattern).lookingAt())
                .findFirst()
                .orElseThrow();
    }
}
