package dev.throng.cli;

import dev.throng.engine.document.Spelling;
import dev.throng.importer.ImportedDocument;
import dev.throng.importer.tiled.MapOptions;
import dev.throng.importer.tiled.TiledImporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The part of {@link Import} for a Tiled map. */
final class MapImport {
    static final List<String> OPTIONS = List.of("--walls", "--wall-property", "--class", "--scale", "--name");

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

    ImportedDocument convert(Path file, @Nullable String name, String defaultName, double scale) {
        return TiledImporter.convert(file, new MapOptions(name, defaultName, scale, walls, wallProperties, classes));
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
