package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.scenario.JunitReport;
import dev.throng.scenario.ScenarioPlayer;
import dev.throng.scenario.ScenarioResult;
import dev.throng.scenario.ScenarioResult.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description =
                "Plays scenario files. Exits with 1 if an expectation is missed, and with 2 if a file has a fault.",
        exitCodeOnExecutionException = ExitCode.USAGE)
final class TestScenarios extends Subcommand {
    private static final Set<String> OTHER_FOLDERS = Set.of("archetypes", "worlds");

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scenario's YAML or JSON file, or a folder to search for them.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    private @Nullable Path junit;

    @Mixin
    private ConfigDirOption configDir = new ConfigDirOption();

    @Override
    int run() {
        if (junit != null) {
            requireReportFile(junit);
        }
        Definitions definitions = new Definitions(List.of(), configDir.folder());
        List<ScenarioResult> results = new ArrayList<>();
        for (Path file : paths.stream()
                .flatMap(path -> expand(path, definitions))
                .distinct()
                .toList()) {
            ScenarioResult result = play(file, definitions);
            print(result);
            results.add(result);
        }
        write(junit, () -> JunitReport.of(results));
        long failed = Ending.FAILED.countIn(results);
        long faulty = Ending.FAULTY.countIn(results);
        out().println("%d passed, %d failed, %d faulty".formatted(results.size() - failed - faulty, failed, faulty));
        return faulty > 0 ? ExitCode.USAGE : failed > 0 ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private static ScenarioResult play(Path path, Definitions definitions) {
        long started = System.nanoTime();
        String file = path.toString();
        String name = ConfigFile.nameOf(path);
        List<String> warnings = List.of();
        Ending ending = Ending.FAULTY;
        String message;
        try {
            ScenarioFile loaded = ScenarioFile.load(path, definitions);
            name = loaded.scenario().name();
            ScenarioPlayer player = new ScenarioPlayer(loaded.world(), loaded.library());
            ScenarioPlayer.Failure failure = player.play(loaded.scenario());
            ending = failure == null ? Ending.PASSED : Ending.FAILED;
            message = failure == null
                    ? ""
                    : InvalidFilesException.describe(file, failure.fault()) + "\n" + failure.details();
            warnings = player.warnings().stream()
                    .map(warning -> InvalidFilesException.describe(file, warning) + " (warning)")
                    .toList();
        } catch (InvalidFilesException invalid) {
            message = String.valueOf(invalid.getMessage());
        } catch (InvalidDocumentException invalid) {
            message = String.valueOf(new InvalidFilesException(file, invalid).getMessage());
        }
        return new ScenarioResult(file, name, ending, message, warnings, (System.nanoTime() - started) / 1e9);
    }

    private void print(ScenarioResult result) {
        out().println(JunitReport.printable("%s  %s: %s".formatted(result.ending(), result.file(), result.name())));
        Stream.concat(result.message().lines(), result.warnings().stream())
                .forEach(line -> out().println("  " + JunitReport.printable(line)));
    }

    private Stream<Path> expand(Path path, Definitions definitions) {
        if (!Files.isDirectory(path)) {
            return Stream.of(path);
        }
        List<Path> files = below(path)
                .filter(file -> !definitions.isPlainlyNoScenario(file))
                .toList();
        require(!files.isEmpty(), path + " holds no scenario");
        return files.stream();
    }

    private static Stream<Path> below(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> inner = entries.filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                    .filter(entry -> !OTHER_FOLDERS.contains(entry.getFileName().toString())
                            && !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
            return Stream.concat(
                    Definitions.filesIn(folder).stream(), inner.stream().flatMap(TestScenarios::below));
        } catch (IOException e) {
            throw new InvalidFilesException(folder.toString(), "the folder cannot be read: " + e);
        }
    }
}
