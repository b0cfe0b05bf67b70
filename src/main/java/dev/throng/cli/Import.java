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

    @Parameters(paramLabel = "TREE.tres", description = "The tree. Its subtrees are read from the same Godot project.")
    private @Nullable Path tree;

    @Option(names = "--scene", paramLabel = "AGENT.tscn", description = "The agent's scene, for its clips.")
    private @Nullable Path scene;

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
            LimboImporter.Imported imported = LimboImporter.convert(
                    GodotFile.read(Objects.requireNonNull(tree)),
                    scene == null ? null : GodotFile.read(scene),
                    scripts(),
                    Limits.DEFAULT);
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

    private ScriptMapping scripts() {
        if (mapping == null) {
            return ScriptMapping.DEFAULT;
        }
        ConfigFile file = ConfigFile.read(mapping);
        try {
            return ScriptMapping.DEFAULT.with(file.text(), file.format());
        } catch (InvalidDocumentException refused) {
            throw new InvalidFilesException(Map.of(file.path(), refused.faults()));
        }
    }
}
