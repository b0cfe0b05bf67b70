package dev.throng.importer.tiled;

import static dev.throng.importer.value.YamlText.inline;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.importer.Warnings;
import dev.throng.importer.tiled.CustomProperties.Setting;
import dev.throng.importer.tiled.LevelDraft.Feature;
import dev.throng.importer.value.Values;
import dev.throng.importer.value.YamlText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Lays a draft out as a world's file. This is where pixels become world units. */
final class WorldWriter {
    /** Enough for a hundredth of a pixel, and few enough to hide the noise of multiplying. */
    private static final MathContext DIGITS = new MathContext(12);

    private static final int LONGEST_STEM = 56;
    /** The share of a map that walls must cover for it to count as solid. */
    private static final double SOLID = 0.95;

    private final LevelDraft draft;
    private final Subject map;
    private final MapOptions options;
    private final Warnings warnings;
    private final MapLimits.Quota vertices = new MapLimits.Quota(
            Limits.DEFAULT.wallVertices(), "vertices in the polygons of walls, obstacles and regions");
    private final MapLimits.Quota characters =
            new MapLimits.Quota(MapLimits.PRINTED_CHARACTERS, "characters in the world's file");
    private final NavigableMap<Integer, Subject> owners = new TreeMap<>();
    private final YamlText yaml = new YamlText(
            length -> characters.use(length, owners.lastEntry().getValue().element()));
    private final Outlines outlines = new Outlines();
    private final Set<String> names = new HashSet<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Feature, Value> tiledRegions = new HashMap<>();

    WorldWriter(LevelDraft draft, Subject map, MapOptions options, Warnings warnings) {
        this.draft = draft;
        this.map = map;
        this.options = options;
        this.warnings = warnings;
    }

    String write(Map<String, Setting> settings, Envelope bounds) {
        Value file = Values.quoted(String.valueOf(map.element().file().getFileName()));
        writeFor(map);
        yaml.comment(
                "",
                "Imported from " + inline(file) + ". A tile is " + inline(length(draft.cellWidth)) + " by "
                        + inline(length(draft.cellHeight)) + " units, and y points down.");
        settings.putIfAbsent("name", new Setting(asName(options.defaultName(), "map"), true));
        entries(MapRole.WORLD, settings, map).forEach((key, value) -> yaml.entry("", key, value));
        if (bounds.getArea() > 0) {
            Value min = point(bounds.getMinX(), bounds.getMinY());
            yaml.entry("", "bounds", Values.map("min", min, "max", point(bounds.getMaxX(), bounds.getMaxY())));
        }
        long wallCells = 0;
        if (draft.grid.fitsRows() && draft.cellWidth == draft.cellHeight) {
            wallCells = tiles();
        } else {
            draft.turnCellsIntoAreas();
        }
        List<List<Coordinate>> walls = outlines.merge(draft.walls.areas, vertices, map.element());
        warnIfSolid(
                Math.max(wallCells * draft.cellWidth * draft.cellHeight, Outlines.areaWithin(walls, bounds)), bounds);
        heading("walls", walls);
        walls.forEach(wall -> yaml.list("  - ", points(wall)));
        for (MapRole role : List.of(MapRole.OBSTACLE, MapRole.REGION)) {
            heading(role.word() + "s", draft.features(role));
            draft.features(role).forEach(this::feature);
        }
        heading("spawns", draft.spawns);
        draft.spawns.forEach(spawn -> spawn(spawn, bounds));
        return yaml.toString();
    }

    /** The piece of the map that a line came from. */
    Subject ownerOf(int line) {
        Map.Entry<Integer, Subject> entry = owners.floorEntry(line);
        return entry == null ? map : entry.getValue();
    }

    /** The lines that follow come from this piece of the map. */
    private void writeFor(Subject owner) {
        owners.put(yaml.nextLine(), owner);
    }

    private void heading(String key, List<?> items) {
        writeFor(map);
        if (!items.isEmpty()) {
            yaml.line("");
            yaml.line(key + ":");
        }
    }

    private void warnIfSolid(double wallArea, Envelope bounds) {
        if (bounds.getArea() > 0 && wallArea >= SOLID * bounds.getArea()) {
            warnings.add(
                    map,
                    "walls cover " + Math.min(100, (int) (100 * wallArea / bounds.getArea()))
                            + "% of it, so agents have no room to walk. "
                            + (options.wallLayers().isEmpty()
                                    ? "Does the floor count as a wall, by its class, a property or a collision shape?"
                                    : "--walls takes every tile of a layer; if that layer also holds the floor, use --wall-property or --class in its place"));
        }
    }

    /** Returns how many of the cells are walls. */
    private long tiles() {
        Set<Character> covered = new TreeSet<>();
        List<String> rows = draft.grid.rows(covered);
        double size = draft.cellWidth;
        heading("tiles", rows);
        yaml.entry("  ", "size", length(size));
        yaml.entry("  ", "origin", point(draft.grid.firstColumn() * size, draft.grid.firstRow() * size));
        yaml.line("  rows:");
        rows.forEach(row -> yaml.line("    - " + inline(Values.quoted(row))));
        yaml.line("  legend:");
        draft.legend.forEach((symbol, feature) -> {
            Value meaning = feature.role == MapRole.WALL
                    ? Values.plain("wall")
                    : Values.map(Map.of("region", tiledRegions.computeIfAbsent(feature, this::freeName)));
            writeFor(feature.subject);
            yaml.line("    " + inline(Values.quoted(symbol.toString())) + ": " + inline(meaning));
            if (covered.contains(symbol)) {
                warnings.add(
                        feature.subject, "lost the tiles that a higher layer's region covers: a tile has one region");
            }
        });
        return rows.stream()
                .flatMapToInt(String::chars)
                .filter(cell -> cell == CellGrid.WALL)
                .count();
    }

    private void feature(Feature feature) {
        Subject subject = feature.subject;
        writeFor(subject);
        Map<String, Value> entries = entries(feature.role, feature.settings, subject);
        List<List<Coordinate>> pieces = outlines.merge(feature.areas, vertices, subject.element());
        Value tiled = tiledRegions.get(feature);
        if (pieces.isEmpty() && tiled != null) {
            entries.put("name", tiled);
            yaml.line("  - " + inline(Values.map(entries)));
        } else if (pieces.isEmpty()) {
            warnings.add(subject, "dropped: it has no area");
        }
        entries.remove("name");
        for (List<Coordinate> piece : pieces) {
            // A region may have one polygon beside its tiles.
            yaml.line("  - name: " + inline(tiled == null ? freeName(feature) : tiled));
            tiled = null;
            entries.forEach((key, value) -> yaml.entry("    ", key, value));
            yaml.list("    points: ", points(piece));
        }
    }

    private void spawn(LevelDraft.Spawn spawn, Envelope bounds) {
        Map<String, Value> entries = new LinkedHashMap<>();
        entries.put("archetype", Values.NOTHING);
        entries.put("position", point(spawn.position().x, spawn.position().y));
        entries.putAll(entries(MapRole.SPAWN, spawn.settings(), spawn.subject()));
        Map<String, Value> variables = new TreeMap<>();
        Map<String, Map<String, Value>> vectors = new TreeMap<>();
        spawn.settings().forEach((key, value) -> {
            String[] path = key.split("\\.", -1);
            if (path.length == 2) {
                variables.put(path[1], value.toValue());
            } else if (path.length == 3) {
                vectors.computeIfAbsent(path[1], unused -> new TreeMap<>())
                        .put(path[2], length(spawn.subject().element().number(key, value.text())));
            }
        });
        vectors.forEach((name, parts) -> variables.put(name, Values.map(parts)));
        if (!variables.isEmpty()) {
            entries.put("blackboard", Values.map(variables));
        }
        writeFor(spawn.subject());
        yaml.line("  - " + inline(Values.map(entries)));
        if (bounds.getArea() > 0 && !bounds.contains(spawn.position())) {
            warnings.add(spawn.subject(), "is outside the map, so it starts at the nearest free place inside");
        }
    }

    /** In the order that the manual lists them. */
    private Map<String, Value> entries(MapRole role, Map<String, Setting> settings, Subject subject) {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (String key : role.keys) {
            Setting setting = settings.get(key);
            if (setting != null) {
                entries.put(
                        key,
                        switch (key) {
                            case "spread" -> length(subject.element().number(key, setting.text()));
                            case "blocks" ->
                                Values.list(Arrays.stream(setting.text().split("[\\s,\\[\\]]+"))
                                        .filter(word -> !word.isEmpty())
                                        .map(Values::text)
                                        .toList());
                            default -> setting.toValue();
                        });
            }
        }
        return entries;
    }

    /** Names are unique among the obstacles, and among the regions. */
    private Value freeName(Feature feature) {
        String written = Objects.requireNonNull(feature.settings.get("name")).text();
        String kind = feature.role.word();
        String stem = asName(written, kind);
        String name = stem;
        while (!names.add(kind + " " + name)) {
            name = asName(stem.substring(0, Math.min(stem.length(), LONGEST_STEM)), kind) + "_"
                    + (numbers.merge(kind + " " + stem, 1, Integer::sum) + 1);
        }
        if (!name.equals(stem)) {
            warnings.add(
                    feature.subject,
                    "the " + kind + " " + Spelling.quote(stem) + " has several parts, but a name has"
                            + " one polygon with no holes: the others are numbered from _2");
        } else if (!name.equals(written)) {
            warnings.add(
                    feature.subject, "is called " + Spelling.quote(name) + ": a name is 1 to 64 of A-Z a-z 0-9 _ -");
        }
        return Values.text(name);
    }

    private static String asName(String text, String otherwise) {
        if (Types.isName(text)) {
            return text;
        }
        String name = Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^\\w-]+", "_")
                .replaceAll("^_|_$", "");
        return name.isEmpty() ? otherwise : name.substring(0, Math.min(name.length(), LONGEST_STEM));
    }

    private Stream<Value> points(List<Coordinate> polygon) {
        return polygon.stream().map(corner -> point(corner.x, corner.y));
    }

    private Value point(double x, double y) {
        return Values.map("x", length(Math.rint(x * 100) / 100), "y", length(Math.rint(y * 100) / 100));
    }

    private Value length(double pixels) {
        return Values.plain(BigDecimal.valueOf(pixels * options.scale())
                .round(DIGITS)
                .stripTrailingZeros()
                .toPlainString());
    }
}
