package dev.throng.engine.document;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words for messages about names that were not found. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 80;
    private static final int MOST_LISTED = 16;

    private Spelling() {}

    /** Such as {@code unknown key 'helth'; did you mean 'health'?}. With nothing near, lists the choices. */
    public static String unknown(String what, String name, Collection<String> known) {
        String message = "unknown " + what + " " + quote(name);
        String nearest = name.length() > LONGEST_QUOTE ? null : nearest(name, known);
        if (nearest != null) {
            return message + "; did you mean " + quote(nearest) + "?";
        }
        return known.isEmpty() || known.size() > MOST_LISTED
                ? message
                : message + "; expected one of: " + String.join(", ", known);
    }

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** A keyword as it is compared: letter case does not matter. */
    public static String keyword(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    /** The known name that this one is most likely a slip for, if any. */
    public static @Nullable String nearest(String name, Collection<String> known) {
        String typed = keyword(name);
        int tolerated = Math.max(typed.length() > 3 ? 2 : 1, typed.length() / 3);
        String best = null;
        int fewest = tolerated + 1;
        for (String candidate : known) {
            String word = keyword(candidate);
            int edits = edits(typed, word);
            if (Math.min(typed.length(), word.length()) > 2 && (word.contains(typed) || typed.contains(word))) {
                edits = Math.min(edits, tolerated);
            }
            // Two names with no letter in common, such as z and x, are no slips for each other.
            if (edits < fewest && edits < Math.max(typed.length(), word.length())) {
                best = candidate;
                fewest = edits;
            }
        }
        return best;
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
