package dev.throng.importer.tiled;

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

    /** The tilesets of a map or a template, by their first global id. */
    NavigableMap<Integer, Element> of(Element owner) {
        return byOwner.computeIfAbsent(owner, unused -> {
            NavigableMap<Integer, Element> tilesets = new TreeMap<>();
            for (Element entry : owner.children("tileset")) {
                tilesets.put(
                        entry.whole("firstgid", 1),
                        entry.has("source") ? files.follow(entry, "source", "tileset") : entry);
            }
            return tilesets;
        });
    }

    MapTile tile(Element owner, int gid, Element where) {
        int id = gid & MapTile.ID_BITS;
        Map.Entry<Integer, Element> tileset = of(owner).floorEntry(id);
        if (tileset == null) {
            throw where.fault("tile " + id + " is in none of the " + owner.tag() + "'s tilesets");
        }
        Map<Integer, Element> tiles = tilesByTileset.computeIfAbsent(tileset.getValue(), Tilesets::tilesOf);
        return new MapTile(tileset.getValue(), tiles.get(id - tileset.getKey()), gid & ~MapTile.ID_BITS);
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
