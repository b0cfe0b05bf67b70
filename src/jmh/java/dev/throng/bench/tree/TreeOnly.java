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
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 2,
        jvmArgs = {"-XX:+UseParallelGC", "-Xms2g", "-Xmx2g"})
public class TreeOnly {
    private static final String THRONG = "Throng";
    private static final String GDX = "gdx-ai";

    /** By then the agents have spread over all branches. */
    private static final int SETTLING_TICKS = 100;

    @Param({THRONG, GDX})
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
        long ours = run(crowd(THRONG, 2000), 1000).checksum();
        long theirs = run(crowd(GDX, 2000), 1000).checksum();
        if (ours != theirs) {
            throw new IllegalStateException("the engines did different work: checksums " + ours + " and " + theirs);
        }
        System.out.printf("Both engines reach checksum %016x after 1,000 ticks of 2,000 agents.%n%n", ours);

        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(TreeOnly.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
        Table table = new Table("", THRONG, GDX, "Ratio");
        for (int agents : List.of(1000, 100_000)) {
            Result<?> throng = find(results, THRONG, agents);
            Result<?> gdx = find(results, GDX, agents);
            table.row(
                    "ns an agent-tick, %,d agents | %.1f ± %.1f | %.1f ± %.1f | %.2f",
                    agents,
                    throng.getScore() / agents,
                    throng.getScoreError() / agents,
                    gdx.getScore() / agents,
                    gdx.getScoreError() / agents,
                    gdx.getScore() / throng.getScore());
        }
        double throngBytes = bytesPerAgent(THRONG);
        double gdxBytes = bytesPerAgent(GDX);
        table.row("Bytes an agent | %.0f | %.0f | %.2f", throngBytes, gdxBytes, gdxBytes / throngBytes);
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
        return engine.equals(THRONG) ? new ThrongCrowd(agents) : new GdxCrowd(agents);
    }

    private static Crowd run(Crowd crowd, int ticks) {
        for (int i = 0; i < ticks; i++) {
            crowd.tick();
        }
        return crowd;
    }
}
