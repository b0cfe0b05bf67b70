package dev.throng.importer.tiled;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.importer.Warnings;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the tile that a global id stands for. A template numbers its tiles by itself, apart from the map. */
final class Tilesets {
    private final MapFiles files;
    private final Map<Element, NavigableMap<Integer, Element>> byOwner = new HashMap<>();
    private final Map<Element, Map<Integer, Element>> tilesByTileset = new HashMap<>();

    Tilesets(MapFiles files) {
        this.files = files;
    }

    /** For when every tile has been looked up, which a tileset that cannot be read would have stopped. */
    void warnOfUnreadable(Element map, Warnings warnings) {
        for (Element entry : map.children("tileset")) {
            try {
                open(entry);
            } catch (InvalidDocumentException unreadable) {
                warnings.add(
                        new Subject(entry, "tileset " + Spelling.quote(entry.text("source"))),
                        "left out, since no tile uses it and "
                                + unreadable.faults().get(0).message());
            }
        }
    }

    MapTile tile(Element owner, int gid, Element where) {
        int id = gid & MapTile.ID_BITS;
        Map.Entry<Integer, Element> entry = entriesOf(owner).floorEntry(id);
        if (entry == null) {
            throw where.fault("tile " + id + " is in none of the " + owner.tag() + "'s tilesets");
        }
        Element tileset = open(entry.getValue());
        Map<Integer, Element> tiles = tilesByTileset.computeIfAbsent(tileset, Tilesets::tilesOf);
        return new MapTile(tileset, tiles.get(id - entry.getKey()), gid & ~MapTile.ID_BITS);
    }

    /** The tilesets that a map or a template lists, by their first global id. */
    private NavigableMap<Integer, Element> entriesOf(Element owner) {
        return byOwner.computeIfAbsent(owner, unused -> {
            NavigableMap<Integer, Element> entries = new TreeMap<>();
            owner.children("tileset").forEach(entry -> entries.put(entry.whole("firstgid", 1), entry));
            return entries;
        });
    }

    private Element open(Element entry) {
        return entry.has("source") ? files.follow(entry, "source", "tileset") : entry;
    }

    private static Map<Integer, Element> tilesOf(Element tileset) {
        if (tileset.child("tiles") != null) {
            throw tileset.fault("the tileset is in the JSON of Tiled 1.1 or older; save it with a later release");
        }
        Map<Integer, Element> tiles = new HashMap<>();
        tileset.children("tile").forEach(tile -> tiles.put(tile.whole("id", 0), tile));
        return tiles;
    }
}
