package dev.throng.bench.crowd;

import dev.throng.bench.Quantiles;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.bench.versus.Build;
import dev.throng.bench.versus.ServerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Runs each scene many times on each build, from the same shaken starts, and reports the medians. */
public final class CrowdFlow {
    private static final int RUNS = 15;

    private CrowdFlow() {}

    /** An argument sets the number of runs. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int runs = args.length > 0 ? Integer.parseInt(args[0]) : RUNS;
        List<Build> builds = Build.contenders();
        Table table = new Table(
                "Build", "Scene", "Arrived", "Time to clear, s", "Range", "Worst overlap, % of a body", "Mean overlap");
        for (Build build : builds) {
            try (ServerProcess server = new ServerProcess(build, List.of(Samples.folder("chase")))) {
                for (Scene scene : Scene.all()) {
                    List<Trial> trials = new ArrayList<>();
                    for (int seed = 1; seed <= runs; seed++) {
                        trials.add(Trial.run(server, scene, seed));
                    }
                    report(table, build, scene, trials);
                }
            }
        }
    }

    private static void report(Table table, Build build, Scene scene, List<Trial> trials) {
        table.row(
                "%s | %s | %,d of %,d | %.1f | %.1f to %.1f | %.1f | %.1f",
                build.name(),
                scene.name(),
                trials.stream().mapToLong(Trial::arrived).sum(),
                trials.size() * scene.trips().size(),
                quantile(0.5, trials, Trial::seconds),
                quantile(0, trials, Trial::seconds),
                quantile(1, trials, Trial::seconds),
                100 * quantile(0.5, trials, Trial::worstOverlap),
                100 * quantile(0.5, trials, Trial::meanOverlap));
    }

    private static double quantile(double quantile, List<Trial> trials, ToDoubleFunction<Trial> figure) {
        return Quantiles.at(quantile, trials.stream().mapToDouble(figure).toArray());
    }
}
