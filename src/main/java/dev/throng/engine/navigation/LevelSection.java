package dev.throng.engine.navigation;

import dev.throng.engine.memory.Prices;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.solid.Wall;
import dev.throng.engine.spec.LevelSpec;
import dev.throng.engine.spec.Tile;
import dev.throng.engine.spec.Tiles;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's level, but for its bounds and walls, which are the end of the setup's section. */
public final class LevelSection {
    public static final SectionType TYPE = SectionType.optional("level", 2);

    // The flags that end a link. Version 1 has only the first, so a link with no cost keeps its bytes and its checksum.
    private static final int ENABLED = 1;
    private static final int COST_FOLLOWS = 2;

    /** A level after so many changes. */
    public record Saved(LevelSpec level, long revision) {
        /** Whether the setup says all that there is to say. */
        public boolean needsNoSection() {
            return revision == 0 && level.hasOnlyWalls();
        }
    }

    private LevelSection() {}

    public static SavedSection save(Saved saved) {
        LevelSpec level = saved.level();
        return new SavedSection(TYPE, out -> {
            out.putLong(saved.revision());
            out.putList(level.obstacles(), obstacle -> putObstacle(obstacle, out));
            out.putList(level.regions(), region -> putRegion(region, out));
            out.putList(level.links(), link -> putLink(link, out));
            out.putList(Stream.ofNullable(level.tiles()).toList(), tiles -> putTiles(tiles, out));
        });
    }

    /** Reads the bounds and walls, and then this section and a {@link MeshSection} if they follow. */
    public static Saved read(SectionReader sections) throws IOException {
        Decoder in = sections.decoder();
        List<Vec> corners = in.getPoints();
        Bounds bounds = corners.isEmpty() ? null : new Bounds(corners.get(0), corners.get(1));
        List<List<Vec>> walls = in.getList(() -> getPolygon(in));
        if (!sections.enter(TYPE)) {
            return new Saved(LevelSpec.ofWalls(bounds, walls), 0);
        }
        long revision = in.getLong();
        List<Obstacle> obstacles = in.getList(() -> getObstacle(in));
        List<Region> regions = in.getList(() -> getRegion(in));
        List<Link> links = in.getList(() -> getLink(in));
        Tiles tiles = optional(in.getList(() -> getTiles(in, regions)));
        LevelSpec flat = new LevelSpec(bounds, walls, obstacles, regions, links, tiles, null);
        return new Saved(sections.enter(MeshSection.TYPE) ? MeshSection.read(in, flat) : flat, revision);
    }

    public static void putWalls(LevelSpec level, Encoder out) throws IOException {
        Bounds bounds = level.bounds();
        out.putPoints(bounds == null ? List.of() : List.of(bounds.min(), bounds.max()));
        out.putList(level.walls(), out::putPoints);
    }

    private static void putObstacle(Obstacle obstacle, Encoder out) throws IOException {
        out.putText(obstacle.name());
        out.putPoints(obstacle.points());
        out.putList(obstacle.blocks(), kind -> out.putWord(kind.name()));
        out.putByte(obstacle.enabled() ? 1 : 0);
    }

    private static Obstacle getObstacle(Decoder in) throws IOException {
        return new Obstacle(
                in.getText(),
                getPolygon(in),
                Set.copyOf(in.getList(() -> Blocks.valueOf(in.getWord()))),
                in.getByte() != 0);
    }

    private static void putRegion(Region region, Encoder out) throws IOException {
        out.putText(region.name());
        out.putList(region.area(), out::putPoints);
        out.putDouble(region.speedScale());
        out.putDouble(region.cost());
        out.putByte(region.events() ? 1 : 0);
    }

    private static Region getRegion(Decoder in) throws IOException {
        Region region = new Region(
                in.getText(), in.getList(() -> getPolygon(in)), in.getDouble(), in.getDouble(), in.getByte() != 0);
        Decoder.require(region.speedScale() > 0 && region.cost() >= 1, "a region's speed or cost is out of range");
        return region;
    }

    private static void putLink(Link link, Encoder out) throws IOException {
        out.putText(link.name());
        out.putPoints(List.of(link.from(), link.to()));
        out.putByte(link.twoWay() ? 1 : 0);
        out.putDouble(link.duration());
        out.putList(Stream.ofNullable(link.action()).toList(), out::putText);
        Double cost = link.cost();
        out.putByte((link.enabled() ? ENABLED : 0) | (cost == null ? 0 : COST_FOLLOWS));
        if (cost != null) {
            out.putDouble(cost);
        }
    }

    private static Link getLink(Decoder in) throws IOException {
        String name = in.getText();
        List<Vec> ends = in.getPoints();
        boolean twoWay = in.getByte() != 0;
        double duration = in.getDouble();
        String action = optional(in.getList(in::getText));
        int flags = in.getByte();
        Double cost = (flags & COST_FOLLOWS) == 0 ? null : Double.valueOf(in.getDouble());
        Link link = new Link(name, ends.get(0), ends.get(1), twoWay, duration, action, (flags & ENABLED) != 0, cost);
        Decoder.require(link.pathCost() >= 0 && Double.isFinite(link.pathCost()), "a link's cost is out of range");
        return link;
    }

    private static void putTiles(Tiles tiles, Encoder out) throws IOException {
        out.putDouble(tiles.size());
        out.putPoints(List.of(tiles.origin()));
        out.putList(tiles.rows(), out::putText);
        out.putList(new TreeMap<>(tiles.legend()).entrySet(), entry -> {
            Tile tile = entry.getValue();
            out.putText(entry.getKey());
            out.putByte(tile.wall() ? 1 : 0);
            out.putList(Stream.ofNullable(tile.region()).toList(), out::putText);
            out.putList(Stream.ofNullable(tile.spawn()).toList(), out::putDetails);
        });
    }

    private static Tiles getTiles(Decoder in, List<Region> regions) throws IOException {
        double size = in.getDouble();
        Vec origin = in.getPoints().get(0);
        List<String> rows = in.getList(in::getText);
        Map<String, Tile> legend = new TreeMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            String symbol = in.getText();
            Tile tile = new Tile(
                    in.getByte() != 0, optional(in.getList(in::getText)), optional(in.getList(in::getDetails)));
            Decoder.require(
                    tile.region() == null || regions.stream().map(Region::name).anyMatch(tile.region()::equals),
                    "a tile names no region");
            legend.put(symbol, tile);
        }
        Tiles tiles = new Tiles(size, origin, rows, Collections.unmodifiableMap(legend));
        long count = (long) tiles.width() * tiles.height();
        Decoder.require(size > 0 && count <= Integer.MAX_VALUE, "its tiles' size or number is out of range");
        in.reserve(Prices.MERGED_TILE * count);
        return tiles;
    }

    private static List<Vec> getPolygon(Decoder in) throws IOException {
        List<Vec> polygon = in.getPoints();
        Decoder.require(Wall.faultOf(polygon).isEmpty(), "its level has a faulty polygon");
        return polygon;
    }

    private static <T> @Nullable T optional(List<T> noneOrOne) {
        return noneOrOne.isEmpty() ? null : noneOrOne.get(0);
    }
}
