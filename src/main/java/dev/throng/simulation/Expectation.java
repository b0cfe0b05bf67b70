package dev.throng.simulation;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range that a team's win rate, or the rate of {@code draws}, must lie in. Both ends count. */
public record Expectation(String team, double low, double high) {
    private static final String DRAWS = "draws";
    private static final Pattern FORM = Pattern.compile("(.+)=([^=]*?)\\.\\.([^=]*)");

    /** Reads {@code red=0.4..0.6} or {@code red=40%..60%}. An end may be left open. */
    public static Expectation parse(String text, Set<String> teams) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "expected TEAM=LOW..HIGH, such as red=0.4..0.6, but found " + Spelling.quote(text));
        }
        String team = parts.group(1).strip();
        if (!teams.contains(team) && !team.equals(DRAWS)) {
            throw new IllegalArgumentException(Spelling.unknown("team", team, teams));
        }
        Expectation expectation = new Expectation(
                team, rate(parts.group(2).strip(), 0), rate(parts.group(3).strip(), 1));
        if (expectation.low > expectation.high) {
            throw new IllegalArgumentException("in " + Spelling.quote(text) + " the low end is above the high one");
        }
        return expectation;
    }

    public boolean isMetBy(Summary summary) {
        return rateIn(summary) >= low && rateIn(summary) <= high;
    }

    public String verdict(Summary summary) {
        return "%s: expected %s at %s to %s, found %s"
                .formatted(
                        isMetBy(summary) ? "Met" : "MISSED",
                        Figures.printable(team),
                        Figures.percent(low),
                        Figures.percent(high),
                        Figures.percent(rateIn(summary)));
    }

    private double rateIn(Summary summary) {
        Summary.Team figures = summary.teams().get(team);
        return figures == null ? summary.drawRate() : figures.winRate();
    }

    private static double rate(String text, double ifOpen) {
        Double rate = text.isEmpty() ? Double.valueOf(ifOpen) : Types.parseNumber(text.replaceFirst("\\s*%$", "e-2"));
        if (rate == null || rate < 0 || rate > 1) {
            throw new IllegalArgumentException(
                    "a rate is from 0 to 1, or 0% to 100%, but found " + Spelling.quote(text));
        }
        return rate;
    }
}
