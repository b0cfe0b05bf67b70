package dev.throng.bench.versus;

import static dev.throng.bench.Quantiles.at;

import dev.throng.bench.Table;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The battle of 100,000 in this build and in a commit's, with that commit's archetypes. The two take short turns, so
 * that a slow spell of the machine falls on both alike.
 */
public final class Versus {
    private static final String RELEASE_1 = "1c56650";
    private static final int AGENTS = 100_000;
    private static final int TICKS_A_TURN = 30;

    /** A minute of game time, as in the battle. */
    private static final int WARM_UP_TURNS = 60;

    private static final int TURNS = 20;

    private Versus() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Build other = Build.of(System.getProperty(Build.VERSUS, RELEASE_1));
        try (Contender then = new Contender(other, other.archetypes(), AGENTS);
                Contender now = new Contender(Build.current(), other.archetypes(), AGENTS)) {
            double[][] thens = new double[TURNS][];
            double[][] nows = new double[TURNS][];
            for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
                thens[Math.max(0, turn)] = then.run(TICKS_A_TURN);
                nows[Math.max(0, turn)] = now.run(TICKS_A_TURN);
            }
            Table table = new Table("Build", "Tick p50, ms", "p99, ms", "p99 / p50", "Died and were replaced");
            double before = report(table, other.name(), thens, then);
            double after = report(table, "This one", nows, now);
            double[] ratios = IntStream.range(0, TURNS)
                    .mapToDouble(turn -> at(0.5, thens[turn]) / at(0.5, nows[turn]))
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%nThis build is %.2f times as fast at the median; the middle half of the turns gave %.2f to %.2f.%n",
                    before / after,
                    at(0.25, ratios),
                    at(0.75, ratios));
        }
    }

    /** Gives the median. */
    private static double report(Table table, String build, double[][] turns, Contender contender) {
        double[] ticks = Stream.of(turns).flatMapToDouble(Arrays::stream).toArray();
        double median = at(0.5, ticks);
        table.row(
                "%s | %.1f | %.1f | %.2f | %,d",
                build, median, at(0.99, ticks), at(0.99, ticks) / median, contender.replaced());
        return median;
    }
}
