package dev.throng.simulation;

import java.util.Locale;
import java.util.Set;

/** A row for each run, as in RFC 4180. */
public final class CsvReport {
    private CsvReport() {}

    public static String of(Balance balance) {
        Set<String> teams = balance.summary().teams().keySet();
        StringBuilder csv = new StringBuilder("seed,outcome,winner,ticks,seconds,checksum");
        teams.forEach(team -> csv.append(',').append(cell("survivors_" + team)));
        for (Run run : balance.runs()) {
            String outcome = !run.isDraw() ? "win" : run.timedOut() ? "timeout" : "wipeout";
            csv.append(String.format(
                    Locale.ROOT,
                    "\r\n%d,%s,%s,%d,%.3f,%s",
                    run.seed(),
                    outcome,
                    cell(String.join(" + ", run.winners())),
                    run.ticks(),
                    run.seconds(),
                    run.checksum()));
            teams.forEach(team -> csv.append(',').append(run.survivors().getOrDefault(team, 0)));
        }
        return csv.append("\r\n").toString();
    }

    /** An apostrophe keeps a spreadsheet from running a team's name as a formula. */
    static String cell(String text) {
        String inert = text.matches("(?s)[=+\\-@\t\r].*") ? "'" + text : text;
        return inert.matches("(?s).*[\",;\r\n].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
