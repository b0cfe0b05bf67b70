package dev.throng.importer.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.importer.ImportedDocument;
import dev.throng.importer.Warning;
import dev.throng.importer.godot.GodotFile;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Writes small maps into a folder, and imports them. */
record MapFolder(Path folder) {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** Tile 1 is floor, 2 is solid, and 3 is a wedge in the top left corner, 8 wide and 4 high. */
    static final String TILESET = """
            <tileset firstgid="1" tilewidth="16" tileheight="16">
             <tile id="1"><objectgroup><object width="16" height="16"/></objectgroup></tile>
             <tile id="2"><objectgroup><object><polygon points="0,0 8,0 0,4"/></object></objectgroup></tile>
            </tileset>""";

    record Printed(String text, JsonNode world, List<String> warnings) {
        static Printed of(Path map, double scale, String... walls) {
            String stem = GodotFile.stem(map.toString());
            return of(map, new MapOptions(null, stem, scale, List.of(walls), List.of(), Map.of()));
        }

        static Printed of(Path map, MapOptions options) {
            ImportedDocument imported = TiledImporter.convert(map, options);
            Object world = new Yaml().load(imported.yaml());
            return new Printed(
                    imported.yaml(),
                    JsonMapper.shared().valueToTree(world),
                    imported.warnings().stream().map(Warning::toString).toList());
        }

        List<String> rows() {
            return world.at("/tiles/rows").valueStream().map(JsonNode::asString).toList();
        }

        /** What its polygons cover. */
        Geometry walls() {
            return OverlayNGRobust.union(
                    world.path("walls").valueStream().map(MapFolder::polygon).toList(), GEOMETRY);
        }

        void hasWalls(String wkt) {
            assertThat((Object) walls().norm()).isEqualTo(shape(wkt).norm());
        }
    }

    static Geometry polygon(JsonNode points) {
        return Outlines.polygon(points.valueStream()
                .map(point -> new Coordinate(
                        point.path("x").asDouble(), point.path("y").asDouble()))
                .toList());
    }

    static Geometry shape(String wkt) {
        try {
            return new WKTReader().read(wkt);
        } catch (ParseException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static String map(String body) {
        return "<map orientation=\"orthogonal\" width=\"20\" height=\"20\" tilewidth=\"16\" tileheight=\"16\">\n" + body
                + "\n</map>";
    }

    static String layer(String name, int width, int height, String csv) {
        return "<layer name=\"%s\" width=\"%d\" height=\"%d\"><data encoding=\"csv\">%s</data></layer>"
                .formatted(name, width, height, csv);
    }

    static String objects(String objects) {
        return "<objectgroup name=\"things\">" + objects + "</objectgroup>";
    }

    /** @param pairs each is {@code name=value} */
    static String object(String attributes, String... pairs) {
        return "<object " + attributes + ">" + properties(pairs) + "</object>\n";
    }

    static String properties(String... pairs) {
        return Arrays.stream(pairs)
                .map(pair -> "<property name='" + pair.replaceFirst("=", "' value='") + "'/>")
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    static String packedLayer(int width, int height, String compression, byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        }
        return "<layer name=\"a\" width=\"%d\" height=\"%d\"><data encoding=\"base64\" compression=\"%s\">\n %s\n</data></layer>"
                .formatted(width, height, compression, Base64.getEncoder().encodeToString(packed.toByteArray()));
    }

    Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Printed convert(String body, String... walls) {
        return Printed.of(write("map.tmx", map(body)), 1, walls);
    }
}
