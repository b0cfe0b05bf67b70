package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.config.InvalidFilesException;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.limbo.LimboImporter;
import dev.throng.importer.limbo.ScriptMapping;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of {@code import} that turns a LimboAI tree into an archetype. */
final class TreeImport {
    static final List<String> OPTIONS = List.of("--scene", "--player", "--mapping");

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

    ImportedDocument convert(GodotFile tree) {
        LimboImporter.Imported imported = LimboImporter.convert(
                tree, scene == null ? null : GodotFile.read(scene), player, scripts(), Limits.DEFAULT);
        return new ImportedDocument(imported.archetype(), imported.warnings());
    }

    private ScriptMapping scripts() {
        if (mapping == null) {
            return ScriptMapping.DEFAULT;
        }
        ConfigFile rules = ConfigFile.read(mapping);
        try {
            return ScriptMapping.DEFAULT.with(rules.text(), rules.format());
        } catch (InvalidDocumentException refused) {
            throw new InvalidFilesException(rules.path(), refused);
        }
    }
}
