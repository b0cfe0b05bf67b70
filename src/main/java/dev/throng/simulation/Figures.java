package dev.throng.simulation;

import dev.throng.engine.document.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Numbers and tables as people read them, the same on a terminal and on a page. */
final class Figures {
    private static final String NONE = "-";

    private Figures() {}

    static String headline(Summary summary) {
        return String.format(
                Locale.ROOT,
                "%,d %s of up to %s s, seeds %d to %d",
                summary.runs(),
                summary.runs() == 1 ? "run" : "runs",
                Types.spell(summary.maxSeconds()),
                summary.firstSeed(),
                summary.firstSeed() + summary.runs() - 1);
    }

    static String draws(Summary summary) {
        String causes = summary.draws() == 0
                ? ""
                : ": %d out of time, %d with nobody left"
                        .formatted(summary.timeouts(), summary.draws() - summary.timeouts());
        return summary.draws() + " (" + percent(summary.drawRate()) + ")" + causes;
    }

    static String timeToVictory(Summary summary) {
        Summary.Times times = summary.timeToVictory();
        return times == null
                ? "no run had a winner"
                : "median %s, mean %s, from %s to %s"
                        .formatted(
                                seconds(times.median()),
                                seconds(times.mean()),
                                seconds(times.min()),
                                seconds(times.max()));
    }

    /** Rows of cells, headings first. */
    static List<List<String>> teamTable(Summary summary) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Team", "Wins", "Win rate", "95% interval", "Median time", "Left standing"));
        summary.teams()
                .forEach((name, team) -> rows.add(List.of(
                        name,
                        String.valueOf(team.wins()),
                        percent(team.winRate()),
                        percent(team.interval().low()) + " to "
                                + percent(team.interval().high()),
                        team.timeToVictory() == null
                                ? NONE
                                : seconds(team.timeToVictory().median()),
                        team.survivors() == null ? NONE : decimal(team.survivors()))));
        return rows;
    }

    static List<List<String>> archetypeTable(Summary summary) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Archetype", "Agents", "Survival", "Damage dealt", "Damage taken", "Kills"));
        summary.archetypes()
                .forEach((name, kind) -> rows.add(List.of(
                        name,
                        decimal(kind.agents()),
                        percent(kind.survivalRate()),
                        decimal(kind.damageDealt()),
                        decimal(kind.damageTaken()),
                        String.format(Locale.ROOT, "%.2f", kind.kills()))));
        return rows;
    }

    static String percent(double rate) {
        return decimal(100 * rate) + "%";
    }

    static String seconds(double time) {
        return decimal(time) + " s";
    }

    static String decimal(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    /** A team's name must not be able to steer a terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
