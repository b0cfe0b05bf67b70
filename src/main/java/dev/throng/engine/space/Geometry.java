package dev.throng.engine.space;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;

/** How documents write places. */
public final class Geometry {
    private static final Property<Double> X = Property.required("x", Types.COORDINATE, "Along the x axis.");
    private static final Property<Double> Y = Property.required("y", Types.COORDINATE, "Along the y axis.");

    public static final Type<Vec> VECTOR = Shape.of(X, Y).as("vector", fields -> new Vec(fields.get(X), fields.get(Y)));

    private static final Property<Double> Z =
            Property.optional("z", Types.COORDINATE, "The height, in a world with a `navmesh`.");

    /** A vector that may have a height. */
    public static final Type<Vec> PLACE =
            Shape.of(X, Y, Z).as("vector", fields -> new Vec(fields.get(X), fields.get(Y), fields.find(Z)));

    private Geometry() {}
}
