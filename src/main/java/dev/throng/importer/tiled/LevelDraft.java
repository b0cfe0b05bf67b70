package dev.throng.importer.tiled;

import dev.throng.importer.tiled.CustomProperties.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** What has been found in a map, in pixels and not yet merged. */
final class LevelDraft {
    private static final String REGION_SYMBOLS = "~abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /** The walls, an obstacle or a region. Pieces of a map with the same name and properties make one. */
    final class Feature {
        final MapRole role;
        final Map<String, Setting> settings;
        final Subject subject;
        final List<Geometry> areas = new ArrayList<>();
        char symbol;

        private Feature(MapRole role, Map<String, Setting> settings, Subject subject) {
            this.role = role;
            this.settings = settings;
            this.subject = subject;
        }

        void add(Geometry area) {
            extent.expandToInclude(area.getEnvelopeInternal());
            Geometry last = areas.isEmpty() ? null : areas.get(areas.size() - 1);
            if (last != null && continues(last, area)) {
                Envelope both = last.getEnvelopeInternal();
                both.expandToInclude(area.getEnvelopeInternal());
                areas.set(areas.size() - 1, area.getFactory().toGeometry(both));
            } else {
                corners.use(area.getNumPoints(), subject.element());
                areas.add(area);
            }
        }

        void fill(int column, int row) {
            if (symbol == 0 && role == MapRole.REGION && legend.size() <= REGION_SYMBOLS.length()) {
                symbol = REGION_SYMBOLS.charAt(legend.size() - 1);
                legend.put(symbol, this);
            }
            if (symbol == 0) {
                add(cells(column, row, 1));
            } else {
                grid.fill(symbol, column, row, subject.element());
            }
        }
    }

    record Spawn(Map<String, Setting> settings, Coordinate position, Subject subject) {}

    private record Identity(MapRole role, Map<String, Setting> settings) {}

    final double cellWidth;
    final double cellHeight;
    final Feature walls;
    final CellGrid grid = new CellGrid();
    final Map<Character, Feature> legend = new LinkedHashMap<>();
    final List<Spawn> spawns = new ArrayList<>();

    /** Round all that is painted or imported. */
    final Envelope extent = new Envelope();

    private final Map<Identity, Feature> named = new LinkedHashMap<>();
    private final MapLimits.Quota corners = new MapLimits.Quota(MapLimits.CORNERS, "corners before merging");

    LevelDraft(Subject map) {
        cellWidth = map.element().whole("tilewidth", 1);
        cellHeight = map.element().whole("tileheight", 1);
        walls = new Feature(MapRole.WALL, Map.of(), map);
        walls.symbol = CellGrid.WALL;
        legend.put(walls.symbol, walls);
    }

    Feature feature(MapRole role, Map<String, Setting> settings, Subject subject) {
        return role == MapRole.WALL
                ? walls
                : named.computeIfAbsent(new Identity(role, settings), unused -> new Feature(role, settings, subject));
    }

    List<Feature> features(MapRole role) {
        return named.values().stream().filter(feature -> feature.role == role).toList();
    }

    void spawn(Map<String, Setting> settings, Coordinate position, Subject subject) {
        corners.use(1, subject.element());
        extent.expandToInclude(position);
        spawns.add(new Spawn(settings, position, subject));
    }

    /** For cells that cannot be written as rows. */
    void turnCellsIntoAreas() {
        for (CellGrid.Run run : grid.runs()) {
            legend.getOrDefault(run.symbol(), walls).add(cells(run.column(), run.row(), run.length()));
        }
        legend.values().forEach(feature -> feature.symbol = 0);
    }

    private Geometry cells(int column, int row, int count) {
        return Outlines.rectangle(column * cellWidth, row * cellHeight, count * cellWidth, cellHeight);
    }

    /** Joining a row of rectangles here spares the union most of its work. */
    private static boolean continues(Geometry left, Geometry right) {
        Envelope a = left.getEnvelopeInternal();
        Envelope b = right.getEnvelopeInternal();
        return a.getMaxX() == b.getMinX()
                && a.getMinY() == b.getMinY()
                && a.getMaxY() == b.getMaxY()
                && left.isRectangle()
                && right.isRectangle();
    }
}
