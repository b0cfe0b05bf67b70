package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import dev.throng.importer.Warnings;
import dev.throng.importer.tiled.CustomProperties.Setting;
import dev.throng.importer.tiled.LevelDraft.Feature;
import dev.throng.importer.tiled.RoleRules.Piece;
import dev.throng.importer.tiled.RoleRules.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Adds the tiles and objects of a map's layers to the draft. */
final class LayerConverter {
    private static final double LINE_THICKNESS = 2;
    private static final String CLASSES = "wall, obstacle, region or spawn";

    /** What one tile does to each cell that it is painted on. */
    private interface Brush {
        void paint(int column, int row);
    }

    private static final Brush NOTHING = (column, row) -> {};

    private final Element map;
    private final MapFiles files;
    private final Tilesets tilesets;
    private final CustomProperties properties;
    private final MapOptions options;
    private final RoleRules rules;
    private final LevelDraft draft;
    private final Warnings warnings;
    private final Outlines outlines = new Outlines();
    private final MapLimits.Quota corners = new MapLimits.Quota(MapLimits.CORNERS, "corners in its shapes");
    private final Map<MapTile, Geometry> collisions = new HashMap<>();

    LayerConverter(
            Element map,
            MapFiles files,
            CustomProperties properties,
            MapOptions options,
            LevelDraft draft,
            Warnings warnings) {
        this.map = map;
        this.files = files;
        this.tilesets = new Tilesets(files);
        this.properties = properties;
        this.options = options;
        this.rules = new RoleRules(options, properties);
        this.draft = draft;
        this.warnings = warnings;
    }

    void convertAll() {
        List<MapLayer> layers = MapLayer.allOf(map);
        for (String wanted : options.wallLayers()) {
            if (layers.stream().noneMatch(layer -> layer.isCalled(wanted))) {
                List<String> names =
                        layers.stream().map(MapLayer::name).distinct().toList();
                throw map.fault("--walls names an " + Spelling.unknown("layer", wanted, names));
            }
        }
        MapLimits.Quota tiles = new MapLimits.Quota(MapLimits.TILES, "tiles in all its layers");
        layers.stream()
                .filter(layer -> layer.content() == MapLayer.Content.TILES)
                .flatMap(layer -> dataOf(layer).stream())
                .forEach(data -> tiles.use(data.count(), data.source()));
        for (MapLayer layer : layers) {
            RoleRules.ForLayer rule = rules.new ForLayer(layer);
            switch (layer.content()) {
                case TILES -> tiles(layer, rule);
                case OBJECTS -> layer.element().children("object").forEach(object -> object(object, layer, rule));
                case IMAGE -> warnings.add(layer.subject(), "dropped: it is an image");
                case LAYERS -> {}
            }
        }
        tilesets.warnOfUnreadable(map, warnings);
        rules.warnOfUnusedOptions(new Subject(map, "the map"), warnings);
    }

    private List<TileData> dataOf(MapLayer layer) {
        boolean isInfinite = TiledImporter.isInfinite(map);
        return TileData.of(layer).stream()
                .filter(data -> !(isInfinite && !data.source().tag().equals("chunk") && data.isBlank()))
                .toList();
    }

    private void tiles(MapLayer layer, RoleRules.ForLayer rule) {
        Map<Integer, Brush> brushes = new HashMap<>();
        for (TileData data : dataOf(layer)) {
            int[] gids = data.gids();
            for (int i = 0; i < gids.length; i++) {
                if ((gids[i] & MapTile.ID_BITS) != 0) {
                    int column = data.column() + i % data.width();
                    int row = data.row() + i / data.width();
                    double x = layer.x() + column * draft.cellWidth;
                    double y = layer.y() + row * draft.cellHeight;
                    draft.extent.expandToInclude(x, y);
                    draft.extent.expandToInclude(x + draft.cellWidth, y + draft.cellHeight);
                    brushes.computeIfAbsent(gids[i], gid -> brush(gid, data, rule))
                            .paint(column, row);
                }
            }
        }
        if (!brushes.isEmpty() && brushes.values().stream().allMatch(NOTHING::equals)) {
            warnings.add(
                    layer.subject(),
                    "dropped: --walls does not name it, and none of its tiles has the class " + CLASSES
                            + (options.namesWalls() ? "" : ", or a collision shape")
                            + (options.wallProperties().isEmpty() ? "" : ", or a wall property"));
        }
    }

    private Brush brush(int gid, TileData data, RoleRules.ForLayer rule) {
        MapLayer layer = data.layer();
        corners.use(1, data.source());
        MapTile tile = tilesets.tile(map, gid, data.source());
        Element own = tile.element();
        Subject subject = layer.subject();
        String className = own == null ? "" : own.className();
        List<Element> sources = own == null ? List.of() : properties.withDefaults(className, "tile", List.of(own));
        Use use = rule.use(
                new Piece(className, sources, subject), () -> !collision(tile).isEmpty());
        double width = draft.cellWidth;
        double height = draft.cellHeight;
        if (use == null) {
            return NOTHING;
        } else if (use.role() == MapRole.SPAWN) {
            Map<String, Setting> settings = spawn(use, rules.isMapped(className) ? className : layer.name(), subject);
            return (column, row) -> draft.spawn(
                    settings,
                    new Coordinate(layer.x() + (column + 0.5) * width, layer.y() + (row + 0.5) * height),
                    subject);
        }
        Feature feature = feature(use, layer.name(), subject);
        Geometry cell = Outlines.rectangle(0, 0, width, height);
        Geometry area = use.isSolid() || collision(tile).isEmpty()
                ? cell
                : tile.inCell(width, height).transform(collision(tile));
        boolean isWhole = cell.getEnvelopeInternal().equals(area.getEnvelopeInternal())
                && area.getArea() >= cell.getArea() * (1 - 1e-9);
        if (isWhole && layer.x() % width == 0 && layer.y() % height == 0) {
            return (column, row) -> feature.fill(column + (int) (layer.x() / width), row + (int) (layer.y() / height));
        }
        return (column, row) -> feature.add(
                AffineTransformation.translationInstance(layer.x() + column * width, layer.y() + row * height)
                        .transform(isWhole ? cell : area));
    }

    private void object(Element element, MapLayer layer, RoleRules.ForLayer rule) {
        MapObject object = MapObject.read(element, map, files, tilesets);
        MapTile tile = object.tile();
        Subject subject = new Subject(element, object.label());
        String className = object.className();
        List<Element> sources = properties.withDefaults(className, "object", object.sources());
        Use use = rule.use(
                new Piece(className, sources, subject),
                () -> tile != null && !collision(tile).isEmpty());
        if (use == null) {
            warnings.add(
                    subject,
                    className.isEmpty()
                            ? "dropped: it has no class, such as " + CLASSES
                            : "dropped: " + Spelling.unknown("class", className, MapRole.CLASSES)
                                    + " (--class says what a class of your own stands for)");
            return;
        }
        AffineTransformation placement = object.placement().translate(layer.x(), layer.y());
        Geometry shape = shapeOf(object);
        if (use.role() == MapRole.SPAWN) {
            boolean lacksDefaults = !className.isEmpty() && sources.stream().noneMatch(CustomTypes::isClass);
            if (lacksDefaults && !rules.isMapped(className) && MapRole.ofClass(className) == null) {
                warnings.add(
                        subject,
                        "has no defaults from its class " + Spelling.quote(className)
                                + ", which is in no Tiled project at or above the map's folder");
            }
            boolean isCalledByClass = object.name().isEmpty() && rules.isMapped(className);
            Map<String, Setting> settings = spawn(use, isCalledByClass ? className : object.name(), subject);
            if (object.radians() != 0) {
                settings.putIfAbsent("facing", Setting.of(Math.rint(object.radians() * 1e6) / 1e6));
            }
            Envelope box = shape.getEnvelopeInternal();
            draft.spawn(settings, placement.transform(box.centre(), new Coordinate()), subject);
            return;
        }
        Geometry area = tile == null || use.isSolid() || collision(tile).isEmpty()
                ? outlines.area(shape, thickness(use, subject), element)
                : collision(tile);
        if (area.isEmpty()) {
            warnings.add(subject, "dropped: it has no area");
        } else {
            String name = object.name().isEmpty() ? use.role().word() + "_" + element.text("id") : object.name();
            feature(use, name, subject).add(placement.transform(area));
        }
    }

    private static Map<String, Setting> spawn(Use use, String name, Subject subject) {
        if (name.isEmpty() && !use.settings().containsKey("archetype")) {
            throw subject.element()
                    .fault(subject.label()
                            + ": a spawn needs the property 'archetype', or an archetype's name as its own");
        }
        use.settings().putIfAbsent("archetype", new Setting(name, true));
        return use.settings();
    }

    private Feature feature(Use use, String name, Subject subject) {
        Map<String, Setting> settings = new TreeMap<>(use.settings());
        settings.remove("thickness");
        settings.putIfAbsent("name", new Setting(name, true));
        return draft.feature(use.role(), settings, subject);
    }

    private static double thickness(Use use, Subject subject) {
        Setting written = use.settings().get("thickness");
        return written == null ? LINE_THICKNESS : subject.element().number("thickness", written.text());
    }

    private Geometry shapeOf(MapObject object) {
        Geometry shape = object.shape();
        corners.use(shape.getNumPoints(), object.own());
        return shape;
    }

    /** All of a tile's collision shapes, in its own pixels. */
    private Geometry collision(MapTile tile) {
        return collisions.computeIfAbsent(tile, unused -> {
            List<Geometry> areas = new ArrayList<>();
            for (Element element : tile.collisionShapes()) {
                MapObject object = MapObject.read(element, map, files, tilesets);
                Geometry area = outlines.area(shapeOf(object), LINE_THICKNESS, element);
                if (area.isEmpty()) {
                    warnings.add(new Subject(element, "collision " + object.label()), "dropped: it has no area");
                } else {
                    areas.add(object.placement().transform(area));
                }
            }
            return outlines.union(areas, tile.tileset());
        });
    }
}
