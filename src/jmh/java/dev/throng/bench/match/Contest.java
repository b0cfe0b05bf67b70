package dev.throng.bench.match;

import dev.throng.bench.Levels;
import dev.throng.bench.Quantiles;
import dev.throng.bench.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Lets hosts play the same games in short turns, so that a slow spell of the machine falls on all alike. */
final class Contest implements Closeable {
    private static final int SECONDS_A_TURN = 2;

    private record Score(String host, List<Turn> turns, long blows) {
        Turn total() {
            return turns.stream().reduce(Turn.NONE, Turn::plus);
        }

        double blowsPerEnemyMinute() {
            return 60.0 * Levels.TICK_RATE * blows / total().enemyTicks();
        }
    }

    private final List<Host> hosts = new ArrayList<>();

    /** The others are compared with the first. */
    void add(Host host) {
        hosts.add(host);
    }

    void run(int warmUpSeconds, int turnCount) throws IOException, InterruptedException {
        for (Host host : hosts) {
            host.warmUp(warmUpSeconds);
        }
        List<List<Turn>> turns =
                hosts.stream().<List<Turn>>map(host -> new ArrayList<>()).toList();
        for (int turn = 0; turn < turnCount; turn++) {
            for (int i = 0; i < hosts.size(); i++) {
                turns.get(i).add(hosts.get(i).play(SECONDS_A_TURN));
            }
        }
        List<Score> scores = new ArrayList<>();
        for (int i = 0; i < hosts.size(); i++) {
            scores.add(new Score(hosts.get(i).name(), turns.get(i), hosts.get(i).takeBlows()));
        }
        Table table = new Table(
                "Host",
                "CPU ns an enemy-tick",
                "Middle half of the turns",
                "Enemy-ticks",
                "Blows",
                "Blows an enemy-minute");
        scores.forEach(score -> report(table, score));
        scores.stream().skip(1).forEach(other -> compare(scores.get(0), other));
    }

    private static void report(Table table, Score score) {
        double[] costs =
                score.turns().stream().mapToDouble(Turn::nanosPerEnemyTick).toArray();
        table.row(
                "%s | %,.0f | %,.0f to %,.0f | %,d | %,d | %.2f",
                score.host(),
                score.total().nanosPerEnemyTick(),
                Quantiles.at(0.25, costs),
                Quantiles.at(0.75, costs),
                score.total().enemyTicks(),
                score.blows(),
                score.blowsPerEnemyMinute());
    }

    private static void compare(Score ours, Score theirs) {
        double[] ratios = IntStream.range(0, ours.turns().size())
                .mapToDouble(i -> theirs.turns().get(i).nanosPerEnemyTick()
                        / ours.turns().get(i).nanosPerEnemyTick())
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%n%s takes %.2f times this build's CPU time (the middle half of the turns: %.2f to %.2f), and lands %.2f"
                        + " times its blows.%n",
                theirs.host(),
                theirs.total().nanosPerEnemyTick() / ours.total().nanosPerEnemyTick(),
                Quantiles.at(0.25, ratios),
                Quantiles.at(0.75, ratios),
                theirs.blowsPerEnemyMinute() / ours.blowsPerEnemyMinute());
    }

    @Override
    public void close() throws IOException {
        for (Host host : hosts) {
            host.close();
        }
    }
}
