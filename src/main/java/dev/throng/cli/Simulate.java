package dev.throng.cli;

import dev.throng.config.InvalidFilesException;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.world.HeapLimit;
import dev.throng.simulation.Balance;
import dev.throng.simulation.CsvReport;
import dev.throng.simulation.Expectation;
import dev.throng.simulation.HtmlReport;
import dev.throng.simulation.Simulation;
import dev.throng.simulation.Summary;
import dev.throng.simulation.Sweep;
import dev.throng.simulation.SweepReport;
import dev.throng.simulation.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "simulate",
        description =
                "Plays a world over consecutive seeds, until no enemies are left or time is up, and says who wins. "
                        + "Exits with 1 if an expectation is missed, and with 2 on a fault.",
        exitCodeOnExecutionException = ExitCode.USAGE,
        sortOptions = false)
final class Simulate extends Subcommand {
    private static final int MOST_RUNS = 1_000_000;
    private static final int MOST_SECONDS = 86_400;
    private static final int MOST_THREADS = 1024;

    @Parameters(paramLabel = "WORLD", description = "A world's YAML or JSON file.")
    private @Nullable Path world;

    @Option(names = "--runs", paramLabel = "N", description = "How many seeds to play. Default: ${DEFAULT-VALUE}.")
    private int runs = 200;

    @Option(
            names = "--max-seconds",
            paramLabel = "S",
            description = "The game time after which a run is a draw. Default: 120.")
    private double maxSeconds = 120;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: the world's.")
    private @Nullable Long seed;

    @Option(
            names = "--set",
            paramLabel = "ARCHETYPE.KEY=VALUE",
            description = "Override a key, such as grunt.health=120 or grunt.blackboard.damage=15. May be repeated.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--sweep",
            paramLabel = "ARCHETYPE.KEY=A,B,...",
            description = "Play all the seeds with each of these values, and compare the win rates.")
    private @Nullable String swept;

    @Option(names = "--json", description = "Print the results as JSON.")
    private boolean json;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a row for each run, or for each value of a sweep.")
    private @Nullable Path csv;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write a page with plots and the nodes that never ran.")
    private @Nullable Path report;

    @Option(
            names = "--expect",
            paramLabel = "TEAM=LOW..HIGH",
            description = "A range for a win rate, such as red=0.4..0.6, or for draws. May be repeated.")
    private List<String> expected = new ArrayList<>();

    @Option(
            names = {"--threads", "--throng.threads"},
            paramLabel = "N",
            description = "How many runs play at once. Default: all cores.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private ConfigDirOption configDir = new ConfigDirOption();

    @Override
    int run() {
        require(runs >= 1 && runs <= MOST_RUNS, "--runs must be from 1 to " + MOST_RUNS);
        require(
                maxSeconds > 0 && maxSeconds <= MOST_SECONDS,
                "--max-seconds must be above 0 and at most " + MOST_SECONDS);
        require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
        Stream.of(csv, report).filter(Objects::nonNull).forEach(this::requireReportFile);
        require(
                csv == null
                        || report == null
                        || !csv.toAbsolutePath()
                                .normalize()
                                .equals(report.toAbsolutePath().normalize()),
                "--csv and --report name the same file");
        Path file = Objects.requireNonNull(world);
        Definitions.LoadedWorld loaded = new Definitions(List.of(file), configDir.folder()).world(file);
        List<Assignment> fixed = settings.stream()
                .map(text -> Assignment.parse(text, commandLine()))
                .toList();
        try {
            boolean isMet = swept == null
                    ? playOne(loaded, fixed)
                    : sweep(loaded, fixed, Assignment.parseSweep(swept, commandLine()));
            return isMet ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (StoppedException tooLarge) {
            throw new InvalidFilesException(file.toString(), String.valueOf(tooLarge.getMessage()));
        }
    }

    private boolean playOne(Definitions.LoadedWorld loaded, List<Assignment> fixed) {
        Simulation simulation = simulation(loaded, fixed);
        List<Expectation> expectations = expectations(simulation);
        Balance balance = simulation.play(runs, maxSeconds, threads, progress(runs));
        out().println(json ? balance.summary().toJson() : TextReport.of(balance));
        boolean isMet = meets(expectations, balance.summary(), "");
        write(csv, () -> CsvReport.of(balance));
        write(report, () -> HtmlReport.of(balance));
        return isMet;
    }

    private boolean sweep(Definitions.LoadedWorld loaded, List<Assignment> fixed, List<Assignment> values) {
        // Every value is checked before the first is played.
        List<Simulation> simulations = values.stream()
                .map(value -> simulation(
                        loaded, Stream.concat(fixed.stream(), Stream.of(value)).toList()))
                .toList();
        List<List<Expectation>> expectations =
                simulations.stream().map(this::expectations).toList();
        IntConsumer progress = progress(runs * values.size());
        List<Sweep.Result> results = new ArrayList<>();
        for (Simulation simulation : simulations) {
            int before = runs * results.size();
            Balance balance = simulation.play(runs, maxSeconds, threads, done -> progress.accept(before + done));
            results.add(new Sweep.Result(values.get(results.size()).value(), balance.summary()));
        }
        Sweep sweep = new Sweep(values.get(0).key(), results);
        out().println(json ? sweep.toJson() : SweepReport.text(sweep));
        boolean isMet = true;
        for (int i = 0; i < values.size(); i++) {
            isMet &= meets(expectations.get(i), results.get(i).summary(), " with " + values.get(i));
        }
        write(csv, () -> SweepReport.csv(sweep));
        write(report, () -> SweepReport.html(sweep));
        return isMet;
    }

    private Simulation simulation(Definitions.LoadedWorld loaded, List<Assignment> assignments) {
        ArchetypeLibrary library = Assignment.applyAll(assignments, loaded.library(), commandLine());
        try {
            return new Simulation(
                    seed == null ? loaded.spec() : loaded.spec().withSeed(seed), library, HeapLimit.DEFAULT);
        } catch (InvalidDocumentException refused) {
            throw loaded.file().locate(refused, Limits.DEFAULT);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private IntConsumer progress(int total) {
        return System.console() == null ? done -> {} : new ProgressBar(err(), total, System::nanoTime);
    }

    private boolean meets(List<Expectation> expectations, Summary summary, String circumstance) {
        expectations.forEach(expectation -> err().println(expectation.verdict(summary) + circumstance));
        return expectations.stream().allMatch(expectation -> expectation.isMetBy(summary));
    }

    private List<Expectation> expectations(Simulation simulation) {
        try {
            return expected.stream()
                    .map(text -> Expectation.parse(text, simulation.teams()))
                    .toList();
        } catch (IllegalArgumentException malformed) {
            throw new ParameterException(commandLine(), "--expect: " + malformed.getMessage());
        }
    }
}
