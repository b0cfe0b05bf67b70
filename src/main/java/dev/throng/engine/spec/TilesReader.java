package dev.throng.engine.spec;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a document writes a tile map. */
final class TilesReader {
    /** The map, the spawn of each character that has one, and where the legend first names each region. */
    record Read(Tiles tiles, Map<String, Fields> spawns, Map<String, Place> regions) {}

    private enum Ground {
        WALL,
        FLOOR
    }

    private record Entry(Tile tile, Place place, @Nullable Fields spawn) {}

    private static final Type<Ground> GROUND = Types.choice(Ground.class);
    private static final Shape SPAWN_SHAPE = SpawnCommand.SHAPE.without("position");
    private static final Property<String> REGION =
            Property.optional("region", Types.NAME, "The tile is part of this one of the `regions`.");
    private static final Property<Fields> SPAWN =
            Property.optional("spawn", SPAWN_SHAPE.asFields("spawn"), "Spawns in the middle of the tile.");
    private static final Shape ENTRY = Shape.of(REGION, SPAWN);

    private static final Property<Double> SIZE = Property.of(
                    "size", Types.number(0.001, 1e6), "1", "The side of a tile.")
            .in("world units");
    private static final Property<Vec> ORIGIN =
            Property.optional("origin", Geometry.VECTOR, "The corner of the first row's first tile.");
    private static final Property<List<String>> ROWS = Property.required(
            "rows",
            Types.list(new Type<>("row", Types.schema("string"), TilesReader::row)),
            "One character a tile. Rows go toward +y.");
    private static final Property<Map<String, Entry>> LEGEND = Property.optional(
            "legend",
            Types.map(new Type<>("tile", Types.anyOf(GROUND.schema(), ENTRY.schema()), TilesReader::entry)),
            "What each character stands for; any other is floor. By default `#` is a wall.");

    static final Type<Read> TYPE =
            Shape.of(SIZE, ORIGIN, ROWS, LEGEND).asFields("tiles").then(TilesReader::tiles);

    private TilesReader() {}

    private static @Nullable Read tiles(Fields fields, Value value, Faults faults) {
        Map<String, Tile> legend = new TreeMap<>();
        Map<String, Fields> spawns = new TreeMap<>();
        Map<String, Place> regions = new TreeMap<>();
        Map<String, Entry> written = fields.getOr(LEGEND, Map.of("#", new Entry(Tile.WALL, value.place(), null)));
        written.forEach((key, entry) -> {
            String symbol = composed(key);
            if (symbol.codePointCount(0, symbol.length()) != 1) {
                faults.error(entry.place, "a key of the legend is one character, but this is " + Spelling.quote(key));
                return;
            }
            if (legend.put(symbol, entry.tile) != null) {
                faults.error(entry.place, "duplicate key: " + Spelling.quote(key) + " is already set");
            }
            if (entry.spawn != null) {
                spawns.put(symbol, entry.spawn);
            }
            if (entry.tile.region() != null) {
                regions.putIfAbsent(entry.tile.region(), entry.place.key(REGION.name(), entry.place.line()));
            }
        });
        Tiles tiles = new Tiles(
                fields.get(SIZE),
                fields.getOr(ORIGIN, Vec.ZERO),
                fields.get(ROWS),
                Collections.unmodifiableMap(legend));
        Vec far = tiles.at(tiles.width(), tiles.height());
        double limit = faults.limits().coordinate();
        if (Math.max(far.x(), far.y()) > limit) {
            faults.error(
                    value.place(),
                    "the tiles reach too far out: " + Limits.past((long) limit, "units from the origin", "coordinate"));
        }
        return new Read(tiles, spawns, regions);
    }

    private static @Nullable String row(Value value, Faults faults) {
        if (value instanceof Value.Blank) {
            faults.error(value.place(), "the row is missing; quote it, because in YAML a # starts a comment");
            return null;
        }
        if (!(value instanceof Value.Scalar scalar)) {
            return faults.expected("text", value);
        }
        String row = composed(scalar.text());
        if (row.codePoints().anyMatch(c -> c == '\n' || Character.getType(c) == Character.SURROGATE)) {
            return faults.expected("one line of valid Unicode", value);
        }
        int most = faults.limits().listItems();
        if (row.codePointCount(0, row.length()) > most) {
            faults.error(value.place(), "the row is too long: " + Limits.past(most, "tiles", "list-items"));
            return null;
        }
        return row;
    }

    /** Some editors save an accented letter as two characters. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static @Nullable Entry entry(Value value, Faults faults) {
        if (value instanceof Value.Entries) {
            Fields fields = ENTRY.read(value, faults);
            Fields spawn = fields.find(SPAWN);
            return new Entry(
                    new Tile(false, fields.find(REGION), spawn == null ? null : data(spawn)), value.place(), spawn);
        }
        Ground ground = value instanceof Value.Scalar
                ? GROUND.read(value, faults)
                : faults.expected("wall, floor, or a map with region or spawn", value);
        return ground == null ? null : new Entry(ground == Ground.WALL ? Tile.WALL : Tile.FLOOR, value.place(), null);
    }

    private static Datum.Entries data(Fields spawn) {
        Map<String, Datum> entries = new LinkedHashMap<>();
        for (Property<?> property : SPAWN_SHAPE.properties()) {
            if (spawn.mentions(property) && spawn.has(property)) {
                entries.put(property.name(), datum(spawn.get(property)));
            }
        }
        return new Datum.Entries(entries);
    }

    private static Datum datum(Object field) {
        if (field instanceof Map<?, ?> map) {
            Map<String, Datum> entries = new TreeMap<>();
            map.forEach((name, value) -> entries.put((String) name, (Datum) value));
            return new Datum.Entries(entries);
        }
        if (field instanceof Number number) {
            return new Datum.Num(number.doubleValue());
        }
        return field instanceof Boolean truth ? Datum.of(truth) : new Datum.Text((String) field);
    }
}
