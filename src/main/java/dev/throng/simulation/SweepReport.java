package dev.throng.simulation;

import dev.throng.engine.document.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A sweep's win rates, as a table and a plot. */
public final class SweepReport {
    private static final int BAR_CELLS = 50;
    private static final String MARKS = "#=+*o%@x";
    private static final char DRAW_MARK = '.';

    private SweepReport() {}

    public static String text(Sweep sweep) {
        List<String> lines = new ArrayList<>();
        lines.add(first(sweep).world() + ": " + headline(sweep));
        lines.add("");
        lines.addAll(TextReport.aligned(table(sweep)));
        lines.add("");
        lines.addAll(TextReport.aligned(sweep.results().stream()
                .map(result -> List.of(result.value(), bar(sweep, result)))
                .toList()));
        StringBuilder legend = new StringBuilder();
        int index = 0;
        for (String team : sweep.teams()) {
            legend.append(mark(index++))
                    .append(' ')
                    .append(Figures.printable(team))
                    .append("   ");
        }
        lines.add(legend.append(DRAW_MARK).append(" draws").toString());
        warnings(sweep).forEach(warning -> lines.add(Figures.printable(warning)));
        return String.join(System.lineSeparator(), lines);
    }

    /** A row for each value, as in RFC 4180. */
    public static String csv(Sweep sweep) {
        StringBuilder csv = new StringBuilder(CsvReport.cell(sweep.key())).append(",runs,draws");
        for (String team : sweep.teams()) {
            Stream.of("wins_", "win_rate_", "low_", "high_")
                    .forEach(figure -> csv.append(',').append(CsvReport.cell(figure + team)));
        }
        for (Sweep.Result result : sweep.results()) {
            String value = Types.parseNumber(result.value()) == null ? CsvReport.cell(result.value()) : result.value();
            Summary summary = result.summary();
            csv.append(String.format(Locale.ROOT, "\r\n%s,%d,%d", value, summary.runs(), summary.draws()));
            sweep.teams().stream()
                    .map(result::team)
                    .forEach(team -> csv.append(String.format(
                            Locale.ROOT,
                            ",%d,%.4f,%.4f,%.4f",
                            team.wins(),
                            team.winRate(),
                            team.interval().low(),
                            team.interval().high())));
        }
        return csv.append("\r\n").toString();
    }

    public static String html(Sweep sweep) {
        TeamColours colours = new TeamColours(sweep.teams());
        return Html.page("sweep.html", slot -> switch (slot) {
            case "world" -> Html.escape(first(sweep).world());
            case "key" -> Html.escape(sweep.key());
            case "headline" -> Html.escape(headline(sweep));
            case "warnings" ->
                Html.each(warnings(sweep), warning -> "<p class=\"warning\">" + Html.escape(warning) + "</p>");
            case "plot" -> plot(sweep, colours);
            case "legend" -> Html.each(sweep.teams(), team -> "<span>" + colours.swatch(team) + "</span>");
            case "table" -> Html.table(table(sweep));
            default -> throw new IllegalStateException("the page has an unknown slot: " + slot);
        });
    }

    private static String plot(Sweep sweep, TeamColours colours) {
        Plot plot = new Plot(
                "Win rate by " + Html.escape(sweep.key()),
                sweep.results().stream().map(Sweep.Result::value).toList());
        for (String team : sweep.teams()) {
            plot.rates(sweep.results().stream().map(result -> result.team(team)).toList(), colours.of(team));
        }
        return plot.toSvg();
    }

    private static List<List<String>> table(Sweep sweep) {
        List<String> headings = new ArrayList<>(List.of(sweep.key()));
        headings.addAll(sweep.teams());
        headings.addAll(List.of("Draws", "Median time"));
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        for (Sweep.Result result : sweep.results()) {
            List<String> row = new ArrayList<>(List.of(result.value()));
            sweep.teams()
                    .forEach(team -> row.add(Figures.percent(result.team(team).winRate())));
            Summary.Times times = result.summary().timeToVictory();
            row.add(Figures.percent(result.summary().drawRate()));
            row.add(times == null ? "-" : Figures.seconds(times.median()));
            rows.add(row);
        }
        return rows;
    }

    /** Each team's share of the runs, end to end. Allies win together, so wins are scaled to the runs that had a winner. */
    private static String bar(Sweep sweep, Sweep.Result result) {
        StringBuilder bar = new StringBuilder();
        Summary summary = result.summary();
        long allWins =
                summary.teams().values().stream().mapToLong(Summary.Team::wins).sum();
        int decided = summary.runs() - summary.draws();
        long wins = 0;
        int index = 0;
        for (String team : sweep.teams()) {
            wins += result.team(team).wins();
            int end = (int) Math.round((double) BAR_CELLS * wins * decided / Math.max(1, allWins * summary.runs()));
            bar.append(String.valueOf(mark(index++)).repeat(end - bar.length()));
        }
        return bar + String.valueOf(DRAW_MARK).repeat(BAR_CELLS - bar.length());
    }

    private static char mark(int team) {
        return MARKS.charAt(team % MARKS.length());
    }

    private static List<String> warnings(Sweep sweep) {
        return sweep.results().stream()
                .flatMap(result ->
                        result.summary().warnings().stream().map(warning -> "At " + result.value() + ": " + warning))
                .toList();
    }

    private static String headline(Sweep sweep) {
        return Figures.headline(first(sweep)) + ", for each value of " + sweep.key();
    }

    private static Summary first(Sweep sweep) {
        return sweep.results().get(0).summary();
    }
}
