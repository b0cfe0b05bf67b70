package dev.throng.bench.match;

import dev.throng.bench.Quantiles;
import dev.throng.bench.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Lets hosts play the same games in short turns, so that a slow spell of the machine falls on all alike. */
final class Contest implements Closeable {
    private static final int SECONDS_A_TURN = 2;

    private final List<Host> hosts = new ArrayList<>();

    /** The others are compared with the first. */
    void add(Host host) {
        hosts.add(host);
    }

    void run(int warmUpSeconds, int turnCount) throws IOException, InterruptedException, ExecutionException {
        warmUp(warmUpSeconds);
        List<List<Turn>> turns =
                hosts.stream().<List<Turn>>map(host -> new ArrayList<>()).toList();
        for (int turn = 0; turn < turnCount; turn++) {
            for (int i = 0; i < hosts.size(); i++) {
                turns.get(i).add(hosts.get(i).play(SECONDS_A_TURN));
            }
        }
        Table table = new Table(
                "Host",
                "CPU ns an agent-tick",
                "Middle half of the turns",
                "Agent-ticks",
                "Blows",
                "Blows an agent-minute");
        for (int i = 0; i < hosts.size(); i++) {
            report(table, hosts.get(i), turns.get(i));
        }
        for (int i = 1; i < hosts.size(); i++) {
            compare(turns.get(0), hosts.get(i), turns.get(i));
        }
    }

    /** All at once, since nothing is timed. */
    private void warmUp(int seconds) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<Turn> played : threads.invokeAll(hosts.stream()
                    .<Callable<Turn>>map(host -> () -> host.play(seconds))
                    .toList())) {
                played.get();
            }
        } finally {
            threads.shutdown();
        }
    }

    private static void report(Table table, Host host, List<Turn> turns) {
        Turn total = total(turns);
        double[] costs = turns.stream().mapToDouble(Turn::nanosPerAgentTick).toArray();
        table.row(
                "%s | %,.0f | %,.0f to %,.0f | %,d | %,d | %.2f",
                host.name(),
                total.nanosPerAgentTick(),
                Quantiles.at(0.25, costs),
                Quantiles.at(0.75, costs),
                total.agentTicks(),
                total.blows(),
                total.blowsPerAgentMinute());
    }

    private static void compare(List<Turn> ours, Host other, List<Turn> theirs) {
        double[] ratios = IntStream.range(0, ours.size())
                .mapToDouble(
                        i -> theirs.get(i).nanosPerAgentTick() / ours.get(i).nanosPerAgentTick())
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%n%s takes %.2f times this build's CPU time (the middle half of the turns: %.2f to %.2f), and lands %.2f"
                        + " times its blows.%n",
                other.name(),
                total(theirs).nanosPerAgentTick() / total(ours).nanosPerAgentTick(),
                Quantiles.at(0.25, ratios),
                Quantiles.at(0.75, ratios),
                total(theirs).blowsPerAgentMinute() / total(ours).blowsPerAgentMinute());
    }

    private static Turn total(List<Turn> turns) {
        return turns.stream().reduce(Turn.NONE, Turn::plus);
    }

    @Override
    public void close() throws IOException {
        for (Host host : hosts) {
            host.close();
        }
    }
}
