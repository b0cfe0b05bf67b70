package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.limbo.LimboImporter;
import dev.throng.importer.limbo.ScriptMapping;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description =
                "Prints a LimboAI behavior tree as an archetype. What was dropped or changed goes to standard error.",
        mixinStandardHelpOptions = true)
final class Import implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "The tree's .tres, or a .tscn that runs it. Subtrees are read from the same Godot project.")
    private @Nullable Path file;

    @Option(names = "--scene", paramLabel = "AGENT.tscn", description = "The agent's scene, for its clips.")
    private @Nullable Path scene;

    @Option(
            names = "--player",
            paramLabel = "NODE",
            description = "The name or path of the scene's BTPlayer or BTState, if it has several.")
    private @Nullable String player;

    @Option(
            names = "--mapping",
            paramLabel = "FILE",
            description = "Which nodes your scripts become. It adds to the default mapping.")
    private @Nullable Path mapping;

    @Override
    public Integer call() {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        try {
            LimboImporter.Imported imported = limboTree(GodotFile.read(Objects.requireNonNull(file)));
            out.print(imported.archetype());
            out.flush();
            imported.warnings().forEach(warning -> err.println("warning: " + warning));
            return ExitCode.OK;
        } catch (InvalidDocumentException refused) {
            refused.faults().forEach(fault -> err.println(fault.path() + ":" + fault.line() + ": " + fault.message()));
        } catch (InvalidFilesException refused) {
            err.println(refused.getMessage());
        }
        return ExitCode.SOFTWARE;
    }

    private LimboImporter.Imported limboTree(GodotFile tree) {
        return LimboImporter.convert(
                tree, scene == null ? null : GodotFile.read(scene), player, scripts(), Limits.DEFAULT);
    }

    private ScriptMapping scripts() {
        if (mapping == null) {
            return ScriptMapping.DEFAULT;
        }
        ConfigFile rules = ConfigFile.read(mapping);
        try {
            return ScriptMapping.DEFAULT.with(rules.text(), rules.format());
        } catch (InvalidDocumentException refused) {
            throw new InvalidFilesException(Map.of(rules.path(), refused.faults()));
        }
    }
}
