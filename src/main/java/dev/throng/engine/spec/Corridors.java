package dev.throng.engine.spec;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.FlatTerrain;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Finds where the corridors of a tile map are too narrow for a body. It takes the body for a square of whole tiles. */
public final class Corridors {
    private final Tiles tiles;
    private final int width;

    /** For each tile, the side of the largest square of floor that ends there. */
    private final int[] squares;

    /** For each tile of floor, the number of the stretch of floor that it belongs to, from 1. */
    private final int[] floors;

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
        return narrowFloors.computeIfAbsent(side, this::narrowFloors).get(floors[(int) (row * width + column)]);
    }

    private BitSet narrowFloors(int side) {
        int[] rooms = connect(side);
        int[] roomsOfFloor = new int[squares.length + 1];
        BitSet narrow = new BitSet();
        int lastRoom = 0;
        for (int tile = 0; tile < rooms.length; tile++) {
            if (rooms[tile] > lastRoom) {
                lastRoom = rooms[tile];
                roomsOfFloor[floors[tile]]++;
            }
        }
        for (int floor : floors) {
            if (floor != 0 && roomsOfFloor[floor] != 1) {
                narrow.set(floor);
            }
        }
        return narrow;
    }

    /** Numbers, in the order of their first tiles, the groups of places between which a square of this side slides. */
    private int[] connect(int side) {
        int[] groups = new int[squares.length];
        int[] stack = new int[squares.length];
        int count = 0;
        for (int first = 0; first < squares.length; first++) {
            if (squares[first] < side || groups[first] != 0) {
                continue;
            }
            groups[first] = ++count;
            stack[0] = first;
            for (int waiting = 1; waiting > 0; ) {
                int tile = stack[--waiting];
                int left = tile % width == 0 ? -1 : tile - 1;
                int right = tile % width == width - 1 ? -1 : tile + 1;
                for (int next : new int[] {left, right, tile - width, tile + width}) {
                    if (next >= 0 && next < squares.length && squares[next] >= side && groups[next] == 0) {
                        groups[next] = count;
                        stack[waiting++] = next;
                    }
                }
            }
        }
        return groups;
    }
}
