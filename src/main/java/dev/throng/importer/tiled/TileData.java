package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** A rectangle of a tile layer's cells: the whole layer, or one chunk of an infinite map. */
record TileData(MapLayer layer, Element source, int column, int row, int width, int height) {
    private static final int FAR = (int) -MapLimits.PIXELS;

    static List<TileData> of(MapLayer layer) {
        Element data = dataOf(layer);
        List<Element> chunks = data.children("chunk");
        if (!chunks.isEmpty()) {
            return chunks.stream()
                    .map(chunk -> sized(layer, chunk, chunk.whole("x", FAR), chunk.whole("y", FAR), chunk))
                    .toList();
        }
        return List.of(sized(layer, data, 0, 0, layer.element()));
    }

    private static TileData sized(MapLayer layer, Element source, int column, int row, Element size) {
        return new TileData(layer, source, column, row, size.whole("width", 0), size.whole("height", 0));
    }

    /** JSON keeps on the layer what XML has on its data. */
    private static Element dataOf(MapLayer layer) {
        return Objects.requireNonNullElse(layer.element().child("data"), layer.element());
    }

    /** A tile's global id, whose top bits are its flips. */
    static int gid(String text, Element where) {
        try {
            // Scripts that write maps as JSON may have only floats.
            return Integer.parseUnsignedInt(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text.strip());
        } catch (NumberFormatException e) {
            throw where.fault(Spelling.quote(text) + " is not a tile's number");
        }
    }

    long count() {
        return (long) width * height;
    }

    /** A layer of an infinite map on which nothing is painted has a size, but no data. */
    boolean isBlank() {
        return source.content().chars().allMatch(Character::isWhitespace);
    }

    /** Row by row. Check {@link #count} against the limit first. */
    int[] gids() {
        int[] gids = new int[(int) count()];
        String encoding = dataOf(layer).keyword("encoding");
        switch (encoding) {
            case "", "csv" -> {
                StringTokenizer cells = new StringTokenizer(source.content().toString(), ", \t\r\n");
                expect(cells.countTokens(), 1);
                Arrays.setAll(gids, unused -> gid(cells.nextToken(), source));
            }
            case "base64" -> {
                byte[] bytes = unpacked(gids.length * Integer.BYTES + 1);
                expect(bytes.length, Integer.BYTES);
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .get(gids);
            }
            default ->
                throw source.fault(
                        layer.label() + " has an " + Spelling.unknown("encoding", encoding, List.of("csv", "base64")));
        }
        return gids;
    }

    private void expect(int found, int perTile) {
        if (found != count() * perTile) {
            throw source.fault(layer.label() + " is " + width + " by " + height + " tiles, but its data "
                    + (found > count() * perTile ? "holds more" : "ends after " + found / perTile));
        }
    }

    /** Unpacks no more than {@code most} bytes, however many the data would swell to. */
    private byte[] unpacked(int most) {
        String compression = dataOf(layer).keyword("compression");
        if (!List.of("", "gzip", "zlib", "zstd").contains(compression)) {
            throw source.fault(layer.label() + " has an "
                    + Spelling.unknown("compression", compression, List.of("gzip", "zlib", "zstd")));
        }
        try {
            byte[] packed =
                    Base64.getDecoder().decode(source.content().toString().replaceAll("\\s+", ""));
            if (compression.isEmpty()) {
                return packed;
            } else if (compression.equals("zstd")) {
                byte[] bytes = new byte[most];
                return Arrays.copyOf(
                        bytes, new ZstdDecompressor().decompress(packed, 0, packed.length, bytes, 0, most));
            }
            InputStream raw = new ByteArrayInputStream(packed);
            try (InputStream in =
                    compression.equals("gzip") ? new GZIPInputStream(raw) : new InflaterInputStream(raw)) {
                return in.readNBytes(most);
            }
        } catch (IOException | RuntimeException e) {
            // The Zstandard decoder reports damage by several unchecked exceptions.
            throw source.fault(layer.label() + " has " + (compression.isEmpty() ? "base64" : compression)
                    + " data that is damaged, cut off or longer than its " + width + " by " + height + " tiles");
        }
    }
}
