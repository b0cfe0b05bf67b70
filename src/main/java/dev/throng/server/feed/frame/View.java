package dev.throng.server.feed.frame;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.event.Event;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.World;
import dev.throng.server.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The part of a world that a client watches.
 *
 * @param center null for the whole world, and for a followed agent that has not been seen
 */
public record View(
        @Nullable Vec center, double radius, @Nullable Long follow) {
    public static final View EVERYTHING = new View(null, Double.POSITIVE_INFINITY, null);

    public static final Property<Double> RADIUS = Property.optional(
                    "radius", Types.POSITIVE, "How far the view reaches.")
            .in("world units");
    public static final Property<Double> X =
            Property.optional("x", Types.COORDINATE, "The view's centre, along the x axis.");
    public static final Property<Double> Y =
            Property.optional("y", Types.COORDINATE, "The view's centre, along the y axis.");
    public static final Property<Double> Z =
            Property.optional("z", Types.COORDINATE, "Ignored: a view takes in every floor.");
    public static final Property<Long> FOLLOW =
            Property.optional("follow", Types.whole(1, Long.MAX_VALUE), "The agent that the view is centred on.");
    public static final Property<Double> RATE =
            Property.optional("rate", Types.POSITIVE, "Frames a second. The default is one every tick.");

    private static final double LEAST_MARGIN = 0.5;
    private static final double MARGIN_SHARE = 0.02;

    /** The view that these fields ask for, or an {@link InvalidDocumentException} if they contradict each other. */
    public static View of(Fields fields) {
        boolean point = fields.has(X) || fields.has(Y);
        if (!fields.has(RADIUS)) {
            if (point || fields.has(FOLLOW)) {
                throw fault(fields, RADIUS, "a view round a point or an agent needs a 'radius'");
            }
            return EVERYTHING;
        }
        if (fields.has(FOLLOW)) {
            if (point) {
                throw fault(fields, FOLLOW, "give either 'follow' or 'x' and 'y', not both");
            }
            return new View(null, fields.get(RADIUS), fields.get(FOLLOW));
        }
        if (!fields.has(X) || !fields.has(Y)) {
            throw fault(fields, fields.has(X) ? Y : X, "a 'radius' needs a centre: both 'x' and 'y', or 'follow'");
        }
        return new View(new Vec(fields.get(X), fields.get(Y)), fields.get(RADIUS), null);
    }

    public boolean isEverything() {
        return Double.isInfinite(radius);
    }

    /**
     * How far from the centre a client keeps what came within the radius, so that nothing flickers at the rim. The margin
     * is narrow because every agent in it is captured.
     */
    public double reach() {
        return radius + Math.max(LEAST_MARGIN, radius * MARGIN_SHARE);
    }

    /** This view, centred on where its agent is now. If the agent is gone it stays where it was. */
    public View tracking(World world) {
        Vec position = follow == null ? null : world.query().position(follow);
        return position == null ? this : new View(position, radius, follow);
    }

    /** As {@link #tracking}, but refuses to follow an agent that does not exist. */
    public View located(World world) {
        View located = tracking(world);
        if (follow != null && located.center == null) {
            throw Problem.notFound("there is no agent " + follow + " to follow");
        }
        return located;
    }

    /** Whether an agent that stands here enters the view. */
    boolean includes(Vec position) {
        if (center == null) {
            return isEverything();
        }
        double dx = position.x() - center.x();
        double dy = position.y() - center.y();
        return dx * dx + dy * dy <= radius * radius;
    }

    /**
     * From the centre, or 0 for an event of the followed agent. With no centre it is infinite, which only the radius of
     * {@link #EVERYTHING} covers.
     */
    double distanceTo(Event event) {
        if (follow != null && follow == event.agent()) {
            return 0;
        }
        return center == null ? Double.POSITIVE_INFINITY : Vec.length(event.x() - center.x(), event.y() - center.y());
    }

    double distanceToRange(Event event) {
        return center == null ? Double.POSITIVE_INFINITY : event.rangeDistanceTo(center);
    }

    private static InvalidDocumentException fault(Fields fields, Property<?> property, String message) {
        return new InvalidDocumentException(
                fields.place().key(property.name(), fields.placeOf(property).line()), message);
    }
}
