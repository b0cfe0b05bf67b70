package dev.throng.importer.tiled;

import dev.throng.engine.document.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * An object of a layer, or one of a tile's collision shapes.
 *
 * @param template the object that it takes whatever it does not say from; itself, if it has no template
 */
record MapObject(Element own, Element template, @Nullable MapTile tile) {
    private static final List<String> SHAPES = List.of("polygon", "polyline", "ellipse", "capsule", "point");

    static MapObject read(Element own, Element map, MapFiles files, Tilesets tilesets) {
        Element template = own;
        Element numbering = map;
        if (own.has("template")) {
            Element file = files.follow(own, "template", "template");
            template = file.child("object");
            if (template == null) {
                throw file.fault("the template holds no object");
            }
            numbering = own.has("gid") ? map : file;
        }
        Element holder = own.has("gid") ? own : template;
        int gid = holder.has("gid") ? TileData.gid(holder.text("gid"), holder) : 0;
        return new MapObject(own, template, gid == 0 ? null : tilesets.tile(numbering, gid, holder));
    }

    String name() {
        return (own.has("name") ? own : template).text("name").strip();
    }

    String label() {
        String id = own.text("id");
        return "object" + (id.matches("\\d{1,10}") ? " " + id : "")
                + (name().isEmpty() ? "" : " " + Spelling.quote(name()));
    }

    /** Where its class and properties come from; a later one overrides an earlier one. */
    List<Element> sources() {
        Element ofTile = tile == null ? null : tile.element();
        return ofTile == null ? List.of(template, own) : List.of(ofTile, template, own);
    }

    String className() {
        return sources().stream()
                .map(Element::className)
                .reduce("", (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    /** Clockwise on the screen, which is from +x toward +y. */
    double radians() {
        return Math.toRadians(number("rotation", 0) % 360);
    }

    /** From the pixels of its shape, or of its tile, to those of its layer. */
    AffineTransformation placement() {
        AffineTransformation placement = tile == null
                ? new AffineTransformation()
                : tile.inObject(size("width", tile.width()), size("height", tile.height()));
        return placement.rotate(radians()).translate(own.number("x", 0), own.number("y", 0));
    }

    /** Before its {@link #placement}: a point, a line, or a polygon that may cross itself. */
    Geometry shape() {
        if (tile != null) {
            return Outlines.rectangle(0, 0, tile.width(), tile.height());
        }
        double width = number("width", 0);
        double height = number("height", 0);
        Element shape = shapeOf(own) == null ? shapeOf(template) : shapeOf(own);
        if (shape == null) {
            return Outlines.rectangle(0, 0, width, height);
        }
        return switch (shape.tag()) {
            case "polygon" -> Outlines.polygon(points(shape));
            case "polyline" -> Outlines.line(points(shape));
            case "ellipse" -> Outlines.rounded(width, height, width / 2, height / 2);
            case "capsule" -> Outlines.rounded(width, height, Math.min(width, height) / 2, Math.min(width, height) / 2);
            default -> Outlines.rectangle(0, 0, 0, 0);
        };
    }

    private double number(String name, double otherwise) {
        return own.number(name, template.number(name, otherwise));
    }

    private double size(String side, double ofTile) {
        return number(side, 0) == 0 ? ofTile : number(side, 0);
    }

    private static @Nullable Element shapeOf(Element object) {
        return SHAPES.stream()
                .map(object::child)
                .filter(shape -> shape != null)
                .findFirst()
                .orElse(null);
    }

    private static List<Coordinate> points(Element shape) {
        StringTokenizer pairs = new StringTokenizer(shape.text("points"));
        new MapLimits.Quota(MapLimits.CORNERS, "corners").use(pairs.countTokens(), shape);
        List<Coordinate> points = new ArrayList<>();
        while (pairs.hasMoreTokens()) {
            String pair = pairs.nextToken();
            int comma = pair.indexOf(',');
            if (comma < 0) {
                throw shape.fault("a point must be written x,y and not " + Spelling.quote(pair));
            }
            points.add(new Coordinate(
                    shape.number("x", pair.substring(0, comma)), shape.number("y", pair.substring(comma + 1))));
        }
        if (points.isEmpty()) {
            throw shape.fault("the " + shape.tag() + " has no points");
        }
        return points;
    }
}
