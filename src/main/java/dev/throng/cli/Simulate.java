package dev.throng.cli;

import dev.throng.config.ConfigLoader;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.simulation.Balance;
import dev.throng.simulation.CsvReport;
import dev.throng.simulation.Expectation;
import dev.throng.simulation.HtmlReport;
import dev.throng.simulation.Simulation;
import dev.throng.simulation.TextReport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        description = "Plays a world over consecutive seeds, until one team is left or time is up, and says who wins. "
                + "Exits with 1 if an expectation is missed, and with 2 on a fault.",
        mixinStandardHelpOptions = true,
        exitCodeOnExecutionException = ExitCode.USAGE,
        sortOptions = false)
final class Simulate implements Callable<Integer> {
    private static final int MOST_RUNS = 1_000_000;
    private static final int MOST_SECONDS = 86_400;
    private static final int MOST_THREADS = 1024;

    @Spec
    private @Nullable CommandSpec spec;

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

    @Option(names = "--json", description = "Print the results as JSON.")
    private boolean json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each run.")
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

    @Option(
            names = {"--config-dir", "--throng.config-dir"},
            paramLabel = "FOLDER",
            description = "Where to look for archetypes that are not beside the world. Default: ${DEFAULT-VALUE}.")
    private Path configDir = Path.of("config");

    @Override
    public Integer call() {
        require(runs >= 1 && runs <= MOST_RUNS, "--runs must be from 1 to " + MOST_RUNS);
        require(
                maxSeconds > 0 && maxSeconds <= MOST_SECONDS,
                "--max-seconds must be above 0 and at most " + MOST_SECONDS);
        require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
        Stream.of(csv, report).filter(Objects::nonNull).forEach(this::requireWritable);
        require(
                csv == null
                        || report == null
                        || !csv.toAbsolutePath()
                                .normalize()
                                .equals(report.toAbsolutePath().normalize()),
                "--csv and --report name the same file");
        try {
            return play(load());
        } catch (InvalidFilesException invalid) {
            commandLine().getErr().println(invalid.getMessage());
            return ExitCode.USAGE;
        }
    }

    private Simulation load() {
        Path file = Objects.requireNonNull(world);
        Definitions.LoadedWorld loaded = new Definitions(List.of(file), configDir, Limits.DEFAULT).world(file);
        try {
            return new Simulation(
                    seed == null ? loaded.spec() : loaded.spec().withSeed(seed), loaded.library(), Limits.DEFAULT);
        } catch (InvalidDocumentException refused) {
            throw ConfigLoader.locate(loaded.file(), refused, Limits.DEFAULT);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private int play(Simulation simulation) {
        List<Expectation> expectations =
                expected.stream().map(text -> expectation(text, simulation)).toList();
        IntConsumer progress = System.console() == null
                ? done -> {}
                : new ProgressBar(commandLine().getErr(), runs);
        Balance balance = simulation.play(runs, maxSeconds, threads, progress);
        commandLine().getOut().println(json ? balance.summary().toJson() : TextReport.of(balance));
        expectations.forEach(expectation -> commandLine().getErr().println(expectation.verdict(balance.summary())));
        if (csv != null) {
            write(csv, CsvReport.of(balance));
        }
        if (report != null) {
            write(report, HtmlReport.of(balance));
        }
        return expectations.stream().allMatch(expectation -> expectation.isMetBy(balance.summary()))
                ? ExitCode.OK
                : ExitCode.SOFTWARE;
    }

    private Expectation expectation(String text, Simulation simulation) {
        try {
            return Expectation.parse(text, simulation.teams());
        } catch (IllegalArgumentException malformed) {
            throw new ParameterException(commandLine(), "--expect: " + malformed.getMessage());
        }
    }

    /** Checked first, so that a slip of the pen does not cost a long simulation. */
    private void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        require(folder != null && Files.isDirectory(folder), "cannot write " + file + ": its folder does not exist");
        require(!Files.isDirectory(file), "cannot write " + file + ": it is a folder");
        require(
                Format.ofFile(file.toString()) == null,
                "will not write a report to " + file + ", which could be a world or an archetype");
    }

    private static void write(Path file, String text) {
        try {
            Files.write(file, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new InvalidFilesException(file.toString(), "the file cannot be written: " + e);
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(commandLine(), otherwise);
        }
    }

    private CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
