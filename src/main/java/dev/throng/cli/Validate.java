package dev.throng.cli;

import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.LevelWarnings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Checks archetypes, worlds and scenarios without running them. Exits with 1 if any has a fault.")
final class Validate extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A YAML or JSON file, or a folder of them.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private ConfigDirOption configDir = new ConfigDirOption();

    @Override
    int run() {
        List<Path> files = paths.stream().flatMap(this::expand).distinct().toList();
        Definitions definitions = new Definitions(files, configDir.folder());
        // A subtree's fault is met once for each file that uses it.
        Set<String> reported = new HashSet<>();
        int faulty = 0;
        for (Path file : files) {
            try {
                out().println(file + ": " + check(file, definitions));
            } catch (InvalidFilesException invalid) {
                faulty++;
                String.valueOf(invalid.getMessage())
                        .lines()
                        .filter(reported::add)
                        .forEach(out()::println);
                if (!invalid.byFile().containsKey(file.toString())) {
                    out().println(file + ": needs "
                            + String.join(" and ", invalid.byFile().keySet()) + " to be mended");
                }
            }
        }
        if (faulty > 0) {
            out().println("Faulty files: " + faulty + " of " + files.size());
        }
        out().flush();
        return faulty == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private String check(Path file, Definitions definitions) {
        Consumer<Fault> warn =
                warning -> out().println(InvalidFilesException.describe(file.toString(), warning) + " (warning)");
        if (definitions.isScenario(file)) {
            ScenarioFile.load(file, definitions);
            return "valid scenario";
        }
        if (definitions.isWorld(file)) {
            Definitions.LoadedWorld world = definitions.world(file);
            world.build();
            Value document = world.file().format().parse(world.file().text(), Limits.DEFAULT, warn);
            for (Fault warning : LevelWarnings.of(world.spec(), world.library())) {
                warn.accept(new Fault(warning.path(), document.lineOf(warning.path()), warning.message()));
            }
            return "valid world";
        }
        definitions.archetype(file).warnings().forEach(warn);
        return "valid archetype";
    }

    private Stream<Path> expand(Path path) {
        if (!Files.isDirectory(path)) {
            return Stream.of(path);
        }
        List<Path> files = Stream.of(path, path.resolve("archetypes"), path.resolve("worlds"))
                .flatMap(folder -> Definitions.filesIn(folder).stream())
                .toList();
        require(!files.isEmpty(), path + " holds no YAML or JSON file");
        return files.stream();
    }
}
