package dev.throng.engine.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An expression's text, with characters added where SpEL would refuse ordinary arithmetic. */
final class ExpressionText {
    private static final String QUOTED = "'[^']*+'|\"[^\"]*+\"";

    /** Each group ends where something is added: in {@code .5}, {@code 5.}, {@code 3000000000} and {@code a--1}. */
    private static final Pattern GAPS = Pattern.compile(QUOTED
            + "|(?<zero>(?<![\\p{L}\\w.)\\]])(?=\\.\\d)|(?<![\\p{L}\\w.])\\d++\\.(?![\\p{L}\\w.]))"
            + "|(?<fraction>(?<![\\p{L}\\w.]|\\d[eE][-+])\\d{10,}+(?![\\p{L}\\w.]))"
            + "|(?<space>(?<=[\\p{L}\\w)\\]])-(?=-[\\p{L}\\w(.])|(?<=[\\p{L}\\w)\\]] ?)-(?=- ?[\\d.]))");

    private final String spel;
    private final List<Integer> added = new ArrayList<>();

    ExpressionText(String written) {
        StringBuilder result = new StringBuilder();
        Matcher gap = GAPS.matcher(written);
        while (gap.find()) {
            gap.appendReplacement(result, "$0");
            for (char filler : fillerOf(gap).toCharArray()) {
                added.add(result.length());
                result.append(filler);
            }
        }
        spel = gap.appendTail(result).toString();
    }

    private static String fillerOf(Matcher gap) {
        if (gap.group("zero") != null) {
            return "0";
        }
        return gap.group("fraction") != null ? ".0" : gap.group("space") != null ? " " : "";
    }

    /** What the parser gets, and what its positions refer to. */
    String spel() {
        return spel;
    }

    /** Where one of the parser's positions lies in the text as written. */
    int writtenPosition(int position) {
        return position - (int) added.stream().filter(at -> at < position).count();
    }

    /** Whether a bracket that was open at one position closes before another. */
    boolean closesBracket(int from, int to) {
        String between = spel.substring(from, to).replaceAll(QUOTED, "");
        return between.chars().map(c -> c == ')' ? 1 : c == '(' ? -1 : 0).sum() > 0;
    }
}
