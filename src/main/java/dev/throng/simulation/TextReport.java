package dev.throng.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A simulation's results for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Balance balance) {
        Summary summary = balance.summary();
        List<String> lines = new ArrayList<>();
        lines.add(summary.world() + ": " + Figures.headline(summary));
        lines.add("");
        lines.addAll(aligned(Figures.teamTable(summary)));
        lines.add("");
        lines.add("Draws: " + Figures.draws(summary));
        lines.add("Time to victory: " + Figures.timeToVictory(summary));
        lines.add("");
        lines.addAll(aligned(Figures.archetypeTable(summary)));
        lines.add("");
        summary.warnings().forEach(warning -> lines.add(Figures.printable(warning)));
        if (!summary.neverRan().isEmpty()) {
            lines.add("Nodes that never ran: " + summary.neverRan().size() + " (--report and --json list them)");
        }
        lines.add(String.format(
                Locale.ROOT,
                "Took %.1f s, %,.0f times faster than real time",
                balance.wallSeconds(),
                balance.timesRealTime()));
        return String.join(System.lineSeparator(), lines);
    }

    /** The first column to the left, the figures to the right. */
    static List<String> aligned(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> {
                            String cell = Figures.printable(row.get(column));
                            String gap = " ".repeat(widths[column] - cell.length());
                            return column == 0 ? cell + gap : gap + cell;
                        })
                        .collect(Collectors.joining("   ")))
                .toList();
    }
}
