package dev.throng.cli;

import dev.throng.config.ConfigFile;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.godot.GodotFile;
import dev.throng.importer.limbo.LimboImporter;
import dev.throng.importer.limbo.ScriptMapping;
import dev.throng.importer.mesh.MeshImporter;
import dev.throng.importer.tiled.MapOptions;
import dev.throng.importer.tiled.TiledImporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Tells which kind of file it was given, and prints what that kind's importer makes of it. */
@Command(
        name = "import",
        description = "Prints a LimboAI behavior tree as an archetype, or a Tiled map or a Godot navigation mesh "
                + "as a world. "
                + "What was dropped or changed goes to standard error.",
        mixinStandardHelpOptions = true)
final class Import extends Subcommand {
    private static final String NAME_RULE = "1 to 64 of A-Z a-z 0-9 _ -";
    private static final Pattern MAP = Pattern.compile("(?is).*\\.(tmx|tmj|xml|json)");
    private static final List<String> TREE_OPTIONS = List.of("--scene", "--player", "--mapping");
    private static final List<String> MAP_OPTIONS =
            List.of("--walls", "--wall-property", "--class", "--scale", "--name");
    private static final List<String> MESH_OPTIONS = List.of("--occluders", "--scale", "--name");

    @Parameters(
            paramLabel = "FILE",
            description = "A tree's or a mesh's .tres, a .tscn that has one, or a map's .tmx or .tmj. "
                    + "The files that it refers to are read from the same project.")
    private @Nullable Path file;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Scale.class,
            description = "Multiplies the lengths of a mesh, or of a map in pixels: 0.125 or 1/8, say. Default: 1.")
    private double scale = 1;

    @Option(
            names = "--name",
            paramLabel = "WORLD",
            description = "The world's name. Default: a map's property 'name', else that of --output or of FILE.")
    private @Nullable String name;

    @Option(
            names = "--output",
            paramLabel = "NAME.yaml",
            description = "Write to this file in place of printing. An import that fails leaves the file as it is.")
    private @Nullable Path output;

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

    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "A map's layer or group whose tiles and objects are walls; may be repeated. "
                    + "By default tiles' collision shapes are.")
    private List<String> walls = new ArrayList<>();

    @Option(
            names = "--wall-property",
            paramLabel = "NAME",
            description =
                    "A custom property, such as collides, that makes a wall of each tile, object or layer on which it is true; may be repeated.")
    private List<String> wallProperties = new ArrayList<>();

    @Option(
            names = "--class",
            paramLabel = "THEIRS=OURS",
            converter = {MapClass.class, RoleClass.class},
            description =
                    "Takes a class of the map's for wall, obstacle, region or spawn, as in Enemy=spawn; may be repeated.")
    private Map<String, String> classes = new LinkedHashMap<>();

    @Option(
            names = "--occluders",
            paramLabel = "LEVEL.obj",
            description = "The geometry of a mesh's level, with y up, which blocks sight and projectiles.")
    private @Nullable Path occluders;

    @Override
    int run() {
        requireValidNames();
        try {
            ImportedDocument result = convert(Objects.requireNonNull(file));
            write(output, result::yaml);
            out().print(output == null ? result.yaml() : "");
            out().flush();
            result.warnings().forEach(warning -> err().println("warning: " + warning));
            return ExitCode.OK;
        } catch (InvalidDocumentException refused) {
            refused.faults()
                    .forEach(fault -> err().println(fault.path() + ":" + fault.line() + ": " + fault.message()));
            return ExitCode.SOFTWARE;
        }
    }

    private ImportedDocument convert(Path source) {
        if (MAP.matcher(source.toString()).matches()) {
            allowOnly(MAP_OPTIONS, "a Tiled map");
            String defaultName = nameOf(output == null ? source : output);
            return TiledImporter.convert(
                    source, new MapOptions(name, defaultName, scale, walls, wallProperties, classes));
        }
        GodotFile godot = GodotFile.read(source);
        // A scene that also runs a behavior tree stands for the tree, unless an option asks for its mesh.
        boolean asksForMesh = MESH_OPTIONS.stream().anyMatch(commandLine().getParseResult()::hasMatchedOption);
        if ((asksForMesh || !LimboImporter.findsTreeIn(godot)) && MeshImporter.findsMeshIn(godot)) {
            allowOnly(MESH_OPTIONS, "a navigation mesh");
            return MeshImporter.convert(
                    godot, name == null && output != null ? nameOf(output) : name, occluders, scale);
        }
        // This comes first, so that a file that is no tree is refused as what it is.
        LimboImporter.Imported tree = LimboImporter.convert(
                godot, scene == null ? null : GodotFile.read(scene), player, scripts(), Limits.DEFAULT);
        allowOnly(TREE_OPTIONS, "a behavior tree");
        return new ImportedDocument(tree.archetype(), tree.warnings());
    }

    private ScriptMapping scripts() {
        if (mapping == null) {
            return ScriptMapping.DEFAULT;
        }
        ConfigFile rules = ConfigFile.read(mapping);
        return rules.reading(() -> ScriptMapping.DEFAULT.with(rules.text(), rules.format()));
    }

    /** A file in the config folder with any other name would keep the server from starting. */
    private void requireValidNames() {
        if (name != null) {
            require(Types.isName(name), "--name must be " + NAME_RULE + ", not " + Spelling.quote(name));
        }
        if (output != null) {
            requireWritable(output);
            require(
                    Format.ofFile(output.toString()) == Format.YAML && Types.isName(nameOf(output)),
                    "--output must name a .yaml file, and its name must be " + NAME_RULE);
        }
    }

    private static String nameOf(Path file) {
        return GodotFile.stem(file.toString());
    }

    private void allowOnly(List<String> options, String kind) {
        for (OptionSpec given : commandLine().getParseResult().matchedOptions()) {
            String option = given.longestName();
            require(options.contains(option) || option.equals("--output"), option + " does not apply to " + kind);
        }
    }

    /** A fraction is exact where a decimal is not, as for tiles of 24 pixels. */
    static final class Scale implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            String[] parts = text.split("/", 2);
            Double above = Types.parseNumber(parts[0]);
            Double below = Types.parseNumber(parts.length == 1 ? "1" : parts[1]);
            if (above == null || below == null || !(above / below >= 1e-6 && above / below <= 1e6)) {
                throw new TypeConversionException(
                        "expected a number or a fraction from 0.000001 to 1000000, not " + Spelling.quote(text));
            }
            return above / below;
        }
    }

    static final class MapClass implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (text.isBlank()) {
                throw new TypeConversionException("expected a class of the map's before the =, as in Enemy=spawn");
            }
            return text;
        }
    }

    static final class RoleClass implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (!MapOptions.CLASSES.contains(Spelling.keyword(text))) {
                throw new TypeConversionException(Spelling.unknown("class", text, MapOptions.CLASSES));
            }
            return text;
        }
    }
}
