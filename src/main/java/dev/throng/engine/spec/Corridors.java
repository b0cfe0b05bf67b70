package dev.throng.engine.spec;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.solid.DisjointSets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Finds where the corridors of a tile map are too narrow for a body. It takes the body for a square of whole tiles. */
public final class Corridors {
    private final Tiles tiles;
    private final int width;

    /** For each tile, the side of the largest square of floor that ends there. */
    private final int[] squares;

    /** The stretches of floor, each named by its first tile. */
    private final DisjointSets floors;

    /** For each side of a body, the stretches of floor that are too narrow for it. */
    private final Map<Integer, BitSet> narrowFloors = new HashMap<>();

    public Corridors(Tiles tiles) {
        this.tiles = tiles;
        width = tiles.width();
        squares = new int[width * tiles.height()];
        int[] walls = tiles.numbered(symbol -> tiles.tile(symbol).wall() ? 1 : 0);
        for (int tile = 0; tile < squares.length; tile++) {
            int before = tile < width || tile % width == 0
                    ? 0
                    : Math.min(squares[tile - 1], Math.min(squares[tile - width], squares[tile - width - 1]));
            squares[tile] = walls[tile] == 0 ? before + 1 : 0;
        }
        floors = connect(1);
    }

    /** Whether a body fits nowhere on the floor round a place, or cannot get between the parts of it where it fits. */
    public boolean areTooNarrow(Vec place, double radius) {
        double column = Math.floor((place.x() - tiles.origin().x()) / tiles.size());
        double row = Math.floor((place.y() - tiles.origin().y()) / tiles.size());
        int side = (int) Math.ceil((2 * radius - FlatTerrain.SLACK) / tiles.size());
        if (side <= 1 || column < 0 || column >= width || row < 0 || row >= tiles.height()) {
            return false;
        }
        int tile = (int) (row * width + column);
        return narrowFloors.computeIfAbsent(side, this::narrowFloors).get(floors.groupOf(tile));
    }

    private BitSet narrowFloors(int side) {
        DisjointSets rooms = connect(side);
        int[] roomsOfFloor = new int[squares.length];
        for (int tile = 0; tile < squares.length; tile++) {
            if (squares[tile] >= side && rooms.groupOf(tile) == tile) {
                roomsOfFloor[floors.groupOf(tile)]++;
            }
        }
        BitSet narrow = new BitSet();
        for (int tile = 0; tile < squares.length; tile++) {
            narrow.set(tile, squares[tile] > 0 && roomsOfFloor[tile] != 1);
        }
        return narrow;
    }

    /** Groups the places between which a square of this side slides. */
    private DisjointSets connect(int side) {
        DisjointSets groups = new DisjointSets(squares.length);
        for (int tile = 0; tile < squares.length; tile++) {
            if (squares[tile] >= side && tile % width > 0 && squares[tile - 1] >= side) {
                groups.join(tile, tile - 1);
            }
            if (squares[tile] >= side && tile >= width && squares[tile - width] >= side) {
                groups.join(tile, tile - width);
            }
        }
        return groups;
    }
}
