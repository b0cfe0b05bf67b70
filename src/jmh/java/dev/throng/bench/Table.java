package dev.throng.bench;

import java.util.Locale;

/** Prints a Markdown table a row at a time. */
public final class Table {
    public Table(String... headings) {
        System.out.println("| " + String.join(" | ", headings) + " |");
        System.out.println("|---".repeat(headings.length) + "|");
    }

    /** {@code format} has the cells with a bar between each two. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    public void row(String format, Object... values) {
        System.out.println("| " + String.format(Locale.ROOT, format, values) + " |");
    }
}
