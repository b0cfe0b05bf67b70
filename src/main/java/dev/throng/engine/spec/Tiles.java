package dev.throng.engine.spec;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * A grid of square tiles, one character each. A character that the legend lacks is floor, as is the rest of a short row.
 *
 * @param origin the corner of the first row's first tile; rows go toward +y
 */
public record Tiles(double size, Vec origin, List<String> rows, Map<String, Tile> legend) {

    /** A tile that spawns, by its character and its middle. */
    public record Marker(String symbol, Vec position) {}

    /** That of the longest row. */
    public int width() {
        return rows.stream()
                .mapToInt(row -> row.codePointCount(0, row.length()))
                .max()
                .orElse(0);
    }

    public int height() {
        return rows.size();
    }

    /** The place so many tiles from the origin. */
    public Vec at(double column, double row) {
        return new Vec(origin.x() + column * size, origin.y() + row * size);
    }

    /** The merged polygons of the walls, and then of each of these regions. */
    List<List<List<Vec>>> outlines(List<String> regions) {
        return TileOutlines.of(
                this,
                numbered(symbol -> {
                    Tile tile = tile(symbol);
                    return tile.wall() ? 1 : tile.region() == null ? 0 : 2 + regions.indexOf(tile.region());
                }),
                1 + regions.size());
    }

    /** Row by row. */
    public List<Marker> markers() {
        List<String> symbols = List.copyOf(legend.keySet());
        int[] numbers = numbered(symbol -> tile(symbol).spawn() == null ? 0 : 1 + symbols.indexOf(symbol));
        int width = width();
        List<Marker> markers = new ArrayList<>();
        for (int tile = 0; tile < numbers.length; tile++) {
            if (numbers[tile] != 0) {
                markers.add(new Marker(
                        symbols.get(numbers[tile] - 1), at(tile % width + 0.5, Math.floorDiv(tile, width) + 0.5)));
            }
        }
        return markers;
    }

    Tile tile(String symbol) {
        return legend.getOrDefault(symbol, Tile.FLOOR);
    }

    /** Row by row, the number that each tile's character is given, or 0 where the legend lacks it. */
    int[] numbered(ToIntFunction<String> numberOfSymbol) {
        Map<Integer, Integer> byCodePoint = new HashMap<>();
        legend.keySet().forEach(symbol -> byCodePoint.put(symbol.codePointAt(0), numberOfSymbol.applyAsInt(symbol)));
        int width = width();
        int[] numbers = new int[width * height()];
        for (int row = 0; row < height(); row++) {
            int[] symbols = rows.get(row).codePoints().toArray();
            for (int column = 0; column < symbols.length; column++) {
                numbers[row * width + column] = byCodePoint.getOrDefault(symbols[column], 0);
            }
        }
        return numbers;
    }
}
