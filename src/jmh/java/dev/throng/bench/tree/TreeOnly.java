package dev.throng.bench.tree;

import dev.throng.bench.Heap;
import dev.throng.bench.Table;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The tree alone, on one thread, beside gdx-ai. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 15, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 2,
        jvmArgs = {"-XX:+UseParallelGC", "-Xms2g", "-Xmx2g"})
public class TreeOnly {
    private static final String THRONG = "Throng";

    /** The same behaviour, with no condition that a parent can test without entering the branch. */
    private static final String FORMULAS = "Throng, with formulas";

    private static final String GDX = "gdx-ai";

    /** By then the agents have spread over all branches. */
    private static final int SETTLING_TICKS = 100;

    @Param({THRONG, FORMULAS, GDX})
    public String engine = THRONG;

    @Param({"1000", "100000"})
    public int agents;

    private Crowd crowd = crowd(THRONG, 0);

    @Setup
    public void spawn() {
        crowd = crowd(engine, agents);
        run(crowd, SETTLING_TICKS);
        // As in a game that has run for a while, the objects end up where the collector puts them.
        System.gc();
    }

    @Benchmark
    public void tick() {
        crowd.tick();
    }

    public static void main(String[] args) throws RunnerException {
        long theirs = run(crowd(GDX, 2000), 1000).checksum();
        for (String engine : List.of(THRONG, FORMULAS)) {
            if (run(crowd(engine, 2000), 1000).checksum() != theirs) {
                throw new IllegalStateException(engine + " did other work than " + GDX);
            }
        }
        System.out.printf("Both engines reach checksum %016x after 1,000 ticks of 2,000 agents.%n%n", theirs);

        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(TreeOnly.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
        Table table = new Table("", THRONG, GDX, "Ratio");
        for (int agents : List.of(1000, 100_000)) {
            Result<?> gdx = find(results, GDX, agents);
            print(table, "", agents, find(results, THRONG, agents), gdx);
            print(table, ", with formulas", agents, find(results, FORMULAS, agents), gdx);
        }
        double throngBytes = bytesPerAgent(THRONG);
        double gdxBytes = bytesPerAgent(GDX);
        table.row("Bytes an agent | %.0f | %.0f | %.2f", throngBytes, gdxBytes, gdxBytes / throngBytes);
    }

    private static void print(Table table, String variant, int agents, Result<?> throng, Result<?> gdx) {
        table.row(
                "ns an agent-tick, %,d agents%s | %.1f ± %.0f%% | %.1f ± %.0f%% | %.2f",
                agents,
                variant,
                throng.getScore() / agents,
                100 * throng.getScoreError() / throng.getScore(),
                gdx.getScore() / agents,
                100 * gdx.getScoreError() / gdx.getScore(),
                gdx.getScore() / throng.getScore());
    }

    private static Result<?> find(Collection<RunResult> results, String engine, int agents) {
        return results.stream()
                .filter(result -> result.getParams().getParam("engine").equals(engine)
                        && result.getParams().getParam("agents").equals(String.valueOf(agents)))
                .findFirst()
                .orElseThrow()
                .getPrimaryResult();
    }

    private static double bytesPerAgent(String engine) {
        return Heap.heldBy(() -> run(crowd(engine, 100_000), SETTLING_TICKS)) / 100_000.0;
    }

    static Crowd crowd(String engine, int agents) {
        return switch (engine) {
            case THRONG -> new ThrongCrowd("duelist", agents);
            case FORMULAS -> new ThrongCrowd("reckoner", agents);
            default -> new GdxCrowd(agents);
        };
    }

    private static Crowd run(Crowd crowd, int ticks) {
        for (int i = 0; i < ticks; i++) {
            crowd.tick();
        }
        return crowd;
    }
}
