package dev.throng.cli;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.tiled.MapOptions;
import dev.throng.importer.tiled.TiledImporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The part of {@code import} that turns a Tiled map into a world. */
final class MapImport {
    static final List<String> OPTIONS = List.of("--walls", "--wall-property", "--class", "--scale", "--name");

    private static final Pattern MAP = Pattern.compile("(?is).*\\.(tmx|tmj|xml|json)");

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
            converter = {Theirs.class, Ours.class},
            description =
                    "Takes a class of the map's for wall, obstacle, region or spawn, as in Enemy=spawn; may be repeated.")
    private Map<String, String> classes = new LinkedHashMap<>();

    static boolean takes(Path file) {
        return MAP.matcher(file.toString()).matches();
    }

    ImportedDocument convert(Path file, @Nullable String name, String defaultName, double scale) {
        MapOptions options = new MapOptions(name, defaultName, scale, walls, wallProperties, classes);
        return TiledImporter.convert(file, options, Limits.DEFAULT);
    }

    static final class Theirs implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (text.isBlank()) {
                throw new TypeConversionException("expected a class of the map's before the =, as in Enemy=spawn");
            }
            return text;
        }
    }

    static final class Ours implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (!MapOptions.CLASSES.contains(Spelling.keyword(text))) {
                throw new TypeConversionException(Spelling.unknown("class", text, MapOptions.CLASSES));
            }
            return text;
        }
    }
}
