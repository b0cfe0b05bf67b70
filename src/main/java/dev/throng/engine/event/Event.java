package dev.throng.engine.event;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Something that happened at ({@code x}, {@code y}), where its agent stood. The type's {@link EventType.Columns} say
 * which of {@code amount}, {@code hp} and {@code other} a client gets. A projectile's events happen all along its
 * range, and keep the range's end in the first two.
 *
 * @param other the source of damage, healing, death or a projectile (0 for none), or a task's request number
 * @param details the other fields, such as a signal's name and data
 */
public record Event(
        long seq,
        long tick,
        EventType type,
        long agent,
        double x,
        double y,
        double amount,
        double hp,
        long other,
        Datum.Entries details) {

    /** How near to a point the range of a projectile's event passes. */
    public double rangeDistanceTo(Vec point) {
        double alongX = amount - x;
        double alongY = hp - y;
        double ahead = (point.x() - x) * alongX + (point.y() - y) * alongY;
        double share = ahead <= 0 ? 0 : Math.min(1, ahead / (alongX * alongX + alongY * alongY));
        return Vec.length(x + alongX * share - point.x(), y + alongY * share - point.y());
    }

    @JsonValue
    public ObjectNode toJson() {
        ObjectNode common = JsonNodeFactory.instance.objectNode();
        common.put("seq", seq).put("tick", tick).put("type", type.word()).put("agent", agent);
        ObjectNode json = switch (type.columns()) {
            case NONE -> common;
            case HEALTH ->
                common.set("amount", new Datum.Num(amount).toJson())
                        .set("hp", new Datum.Num(hp).toJson())
                        .put("source", sourceOrNull());
            case SOURCE -> common.put("source", sourceOrNull());
            case REQUEST -> common.put("request", other);
        };
        details.entries().forEach((key, value) -> json.set(key, value.toJson()));
        return json;
    }

    private @Nullable Long sourceOrNull() {
        return other == 0 ? null : Long.valueOf(other);
    }
}
