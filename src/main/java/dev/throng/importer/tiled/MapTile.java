package dev.throng.importer.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A tileset's tile as a map uses it. Its own pixels count from its image's top left corner.
 *
 * @param element null if the tileset says nothing about this tile
 * @param flips the top bits of its global id
 */
record MapTile(Element tileset, @Nullable Element element, int flips) {
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final int HORIZONTAL = 0x8000_0000;
    private static final int VERTICAL = 0x4000_0000;
    private static final int DIAGONAL = 0x2000_0000;

    double width() {
        return size("width");
    }

    double height() {
        return size("height");
    }

    private double size(String side) {
        double size = tileset.number("tile" + side, 1);
        if (element != null) {
            Element image = element.child("image");
            size = element.number(
                    side, image == null ? element.number("image" + side, size) : image.number(side, size));
        }
        return Math.max(size, 1);
    }

    List<Element> collisionShapes() {
        Element group = element == null ? null : element.child("objectgroup");
        return group == null ? List.of() : group.children("object");
    }

    /** To pixels from a cell's top left corner. A tile of another size stands on the cell's bottom left one. */
    AffineTransformation inCell(double cellWidth, double cellHeight) {
        boolean fillsCell = tileset.keyword("tilerendersize").equals("grid");
        double height = fillsCell ? cellHeight : height();
        return drawn(fillsCell ? cellWidth : width(), height).translate(0, cellHeight - height);
    }

    /** To pixels from the position of an object of this size, before its rotation. */
    AffineTransformation inObject(double width, double height) {
        String anchor = tileset.keyword("objectalignment");
        if (anchor.isEmpty() || anchor.equals("unspecified")) {
            anchor = "bottomleft";
        }
        return drawn(width, height)
                .translate(
                        anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? -width : -width / 2,
                        anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? -height : -height / 2);
    }

    /** To pixels from the top left corner of a box of this size: stretched, flipped, and moved by the tileset's offset. */
    private AffineTransformation drawn(double width, double height) {
        AffineTransformation drawn = stretched(width, height);
        if ((flips & DIAGONAL) != 0) {
            drawn.compose(new AffineTransformation(0, 1, 0, 1, 0, 0));
            flipped(drawn, height, width).translate(0, height - width);
        } else {
            flipped(drawn, width, height);
        }
        Element offset = tileset.child("tileoffset");
        return offset == null
                ? drawn
                : drawn.translate(offset.number("x", 0) * width / width(), offset.number("y", 0) * height / height());
    }

    private AffineTransformation stretched(double width, double height) {
        double x = width / width();
        double y = height / height();
        if (tileset.keyword("fillmode").equals("preserve-aspect-fit")) {
            x = Math.min(x, y);
            y = x;
        }
        return AffineTransformation.scaleInstance(x, y)
                .translate((width - x * width()) / 2, (height - y * height()) / 2);
    }

    private AffineTransformation flipped(AffineTransformation drawn, double width, double height) {
        if ((flips & HORIZONTAL) != 0) {
            drawn.scale(-1, 1).translate(width, 0);
        }
        return (flips & VERTICAL) != 0 ? drawn.scale(1, -1).translate(0, height) : drawn;
    }
}
