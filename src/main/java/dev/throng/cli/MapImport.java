package dev.throng.cli;

import dev.throng.engine.document.Limits;
import dev.throng.importer.tiled.TiledImporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The part of {@code import} that turns a Tiled map into a world. */
final class MapImport {
    static final List<String> OPTIONS = List.of("--walls", "--scale");

    private static final Pattern MAP = Pattern.compile("(?is).*\\.(tmx|tmj|xml|json)");

    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "A map's layer or group whose tiles and objects are walls; may be repeated. "
                    + "By default tiles' collision shapes are.")
    private List<String> walls = new ArrayList<>();

    static boolean takes(Path file) {
        return MAP.matcher(file.toString()).matches();
    }

    Import.Result convert(Path file, double scale) {
        TiledImporter.ImportedMap imported = TiledImporter.convert(file, walls, scale, Limits.DEFAULT);
        return new Import.Result(imported.world(), imported.warnings());
    }
}
