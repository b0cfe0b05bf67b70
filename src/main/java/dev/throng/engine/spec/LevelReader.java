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
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.mesh.NavMesh;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a document describes a level, alone or as part of a world. */
public final class LevelReader {
    private static final Type<List<Vec>> POINTS = Types.list(Geometry.VECTOR, Limits::wallVertices, "wall-vertices");
    private static final Type<List<Vec>> PLACES = Types.list(Geometry.PLACE, Limits::wallVertices, "wall-vertices");
    private static final Type<List<Vec>> WALL = LevelTypes.polygon(POINTS, place -> "wall " + place.index());

    private static final Property<Vec> MIN =
            Property.required("min", Geometry.VECTOR, "The corner with the lowest x and y.");
    private static final Property<Vec> MAX = Property.required("max", Geometry.VECTOR, "The corner with the highest.");
    private static final Property<String> NAME =
            Property.required("name", Types.NAME, "What ops, events and trees call it.");

    private static final Property<Double> HEIGHT = Property.optional(
            "height", Types.POSITIVE, "On a `navmesh`, how far above its points it reaches; by default 2.");

    private static final Property<List<Vec>> OUTLINE =
            Property.required("points", LevelTypes.OBSTACLE_POINTS, "Its polygon.");
    private static final Property<Boolean> BLOCKING =
            Property.of("enabled", Types.BOOL, "true", "Whether it blocks. An open door is false.");
    private static final Property<Set<Blocks>> BLOCKS =
            Property.optional("blocks", LevelTypes.BLOCKS, "What it stops; by default all.");

    private static final Property<List<Vec>> AREA = Property.optional(
            "points",
            LevelTypes.polygon(PLACES, place -> "the polygon"),
            "Its polygon. It may be left out if tiles supply its area.");
    private static final Property<Double> SPEED_SCALE =
            Property.of("speed_scale", Types.number(0.001, 1000), "1", "Multiplies the speed of agents in it.");
    private static final Property<Double> COST =
            Property.of("cost", Types.number(1, 1e6), "1", "What a path pays for each unit in it.");
    private static final Property<Boolean> EVENTS =
            Property.of("events", Types.BOOL, "false", "Send `entered_region` and `left_region`.");

    private static final Property<Vec> FROM = Property.required("from", Geometry.PLACE, "Where it starts.");
    private static final Property<Vec> TO = Property.required("to", Geometry.PLACE, "Where it leads.");
    private static final Property<Boolean> TWO_WAY = Property.of("two_way", Types.BOOL, "false", "It also leads back.");
    private static final Property<Double> DURATION = Property.of(
                    "duration", Types.number(0, 1e6), "0", "How long the crossing takes.")
            .in("seconds");
    private static final Property<Double> LINK_COST = Property.optional(
                    "cost",
                    LevelTypes.LINK_COST,
                    "What a path pays to cross it; by default 3 times its `duration`, which a walker covers meanwhile.")
            .in("world units");
    private static final Property<String> ACTION =
            Property.optional("action", Types.TEXT, "The clip that an agent plays while it crosses.");
    private static final Property<Boolean> USABLE =
            Property.of("enabled", Types.BOOL, "true", "Whether paths may use it.");

    private static final Property<Bounds> BOUNDS = Property.optional(
            "bounds",
            Shape.of(MIN, MAX).asFields("bounds").then(LevelReader::bounds),
            "The rectangle that agents stay within.");
    private static final Property<List<Value>> WALLS = Property.optional(
            "walls",
            Types.list(new Type<>("polygon", WALL.schema(), Types.ANY.reader()), Limits::wallVertices, "wall-vertices"),
            "Polygons that block sight and movement.");
    private static final Property<List<Fields>> OBSTACLES = named(
            "obstacles", Shape.of(NAME, OUTLINE, BLOCKING, BLOCKS, HEIGHT), "Walls with a name, which can change.");
    private static final Property<List<Fields>> REGIONS = named(
            "regions",
            Shape.of(NAME, AREA, SPEED_SCALE, COST, EVENTS, HEIGHT),
            "Ground that slows agents, costs more to cross, or reports who enters it.");
    private static final Property<List<Fields>> LINKS = named(
            "links",
            Shape.of(NAME, FROM, TO, TWO_WAY, DURATION, LINK_COST, ACTION, USABLE),
            "Jumps, ladders and teleports.");
    static final Property<TilesReader.Read> TILES =
            Property.optional("tiles", TilesReader.TYPE, "Walls, regions and spawns, drawn in text.");
    private static final Property<NavMesh> NAVMESH =
            Property.optional("navmesh", NavMeshReader.TYPE, "Floors over each other, as a game engine bakes them.");

    static final List<Property<?>> KEYS = List.of(BOUNDS, WALLS, OBSTACLES, REGIONS, LINKS, TILES, NAVMESH);

    /** A level on its own. */
    public static final Type<LevelSpec> TYPE =
            new Shape(KEYS).asFields("level").then((fields, value, faults) -> read(fields, faults));

    private LevelReader() {}

    /** The result has meaning only if no fault was found. */
    static LevelSpec read(Fields fields, Faults faults) {
        TilesReader.Read tiles = fields.find(TILES);
        LevelSpec level = new LevelSpec(
                fields.find(BOUNDS),
                walls(fields, faults),
                each(fields, OBSTACLES, LevelReader::obstacle),
                each(fields, REGIONS, LevelReader::region),
                each(fields, LINKS, LevelReader::link),
                tiles == null ? null : tiles.tiles(),
                fields.find(NAVMESH));
        checkFloors(fields, faults);
        checkRegions(fields, faults);
        if (faults.errors().isEmpty()) {
            LevelLimits.faultOf(level, faults.limits())
                    .ifPresent(fault -> faults.error(
                            fault.path().equals(TILES.name()) ? fields.placeOf(TILES) : fields.place(),
                            fault.message()));
        }
        return level;
    }

    private static Property<List<Fields>> named(String key, Shape shape, String meaning) {
        Type<List<Fields>> list = Types.list(shape.asFields(key)).then((items, value, faults) -> {
            Set<String> names = new HashSet<>();
            for (Fields item : items) {
                if (!names.add(item.get(NAME))) {
                    faults.error(item.placeOf(NAME), "two " + key + " are named " + Spelling.quote(item.get(NAME)));
                }
            }
            return items;
        });
        return Property.optional(key, list, meaning);
    }

    private static <T> List<T> each(Fields fields, Property<List<Fields>> list, Function<Fields, T> build) {
        return fields.getOr(list, List.of()).stream().map(build).toList();
    }

    private static Obstacle obstacle(Fields fields) {
        return new Obstacle(
                fields.get(NAME),
                fields.get(OUTLINE),
                fields.getOr(BLOCKS, LevelTypes.EVERYTHING),
                fields.get(BLOCKING),
                fields.getOr(HEIGHT, Obstacle.USUAL_HEIGHT));
    }

    private static Region region(Fields fields) {
        return new Region(
                fields.get(NAME),
                Stream.ofNullable(fields.find(AREA)).toList(),
                fields.get(SPEED_SCALE),
                fields.get(COST),
                fields.get(EVENTS),
                fields.getOr(HEIGHT, Obstacle.USUAL_HEIGHT));
    }

    private static Link link(Fields fields) {
        return new Link(
                fields.get(NAME),
                fields.get(FROM),
                fields.get(TO),
                fields.get(TWO_WAY),
                fields.get(DURATION),
                fields.find(ACTION),
                fields.get(USABLE),
                fields.find(LINK_COST));
    }

    /** A level has either walls or a mesh, and only a mesh has heights. */
    private static void checkFloors(Fields fields, Faults faults) {
        if (fields.mentions(NAVMESH)) {
            if (!fields.getOr(WALLS, List.of()).isEmpty()) {
                faults.error(fields.placeOf(WALLS), "a level with a 'navmesh' has no 'walls'; use 'obstacles'");
            }
            if (fields.mentions(TILES)) {
                faults.error(fields.placeOf(TILES), "a level with a 'navmesh' has no 'tiles'");
            }
            return;
        }
        for (Property<List<Fields>> list : List.of(OBSTACLES, REGIONS, LINKS)) {
            for (Fields part : fields.getOr(list, List.of())) {
                Stream<Vec> places = Stream.concat(
                        Stream.of(OUTLINE, AREA).flatMap(key -> part.getOr(key, List.of()).stream()),
                        Stream.of(FROM, TO).flatMap(key -> Stream.ofNullable(part.find(key))));
                if (part.mentions(HEIGHT) || places.anyMatch(place -> place.z() != null)) {
                    faults.error(part.place(), "only a level with a 'navmesh' has 'z' and 'height'");
                }
            }
        }
    }

    private static void checkRegions(Fields fields, Faults faults) {
        TilesReader.Read tiles = fields.find(TILES);
        if (tiles == null && fields.mentions(TILES)) {
            return;
        }
        Map<String, Place> drawn = tiles == null ? Map.of() : tiles.regions();
        List<String> names = each(fields, REGIONS, region -> region.get(NAME));
        drawn.forEach((name, place) -> {
            if (names.isEmpty()) {
                faults.error(place, "the region " + Spelling.quote(name) + " must be listed in 'regions'");
            } else if (!names.contains(name)) {
                faults.error(place, Spelling.unknown("region", name, names));
            }
        });
        for (Fields region : fields.getOr(REGIONS, List.of())) {
            if (!region.mentions(AREA) && !drawn.containsKey(region.get(NAME))) {
                faults.error(region.place(), "a region needs 'points', or a character in the legend of 'tiles'");
            }
        }
    }

    private static @Nullable Bounds bounds(Fields fields, Value value, Faults faults) {
        Vec min = fields.get(MIN);
        Vec max = fields.get(MAX);
        if (min.x() >= max.x() || min.y() >= max.y()) {
            faults.error(value.place(), "'min' must be below 'max' in both x and y");
            return null;
        }
        return new Bounds(min, max);
    }

    private static List<List<Vec>> walls(Fields fields, Faults faults) {
        List<Value> written = fields.getOr(WALLS, List.of());
        long vertices = written.stream()
                .mapToLong(wall ->
                        wall instanceof Value.Items corners ? corners.items().size() : 0)
                .sum();
        if (vertices > faults.limits().wallVertices()) {
            faults.error(
                    fields.placeOf(WALLS),
                    vertices + " vertices are too many: "
                            + Limits.past(faults.limits().wallVertices(), "wall vertices", "wall-vertices"));
            return List.of();
        }
        return written.stream()
                .flatMap(wall -> Stream.ofNullable(WALL.read(wall, faults)))
                .toList();
    }
}
