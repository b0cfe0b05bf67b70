package dev.throng.engine.event;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Something that happened to an agent, which stood at ({@code x}, {@code y}). A projectile's events happen all along
 * its range, from there to ({@code amount}, {@code hp}).
 *
 * @param other the source of damage, healing, death or a projectile (0 for none), or a task's request number
 * @param details the fields that are not numbers, such as a signal's name and data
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

    public boolean isAboutTask() {
        return type == EventType.TASK_REQUESTED || type == EventType.TASK_CANCELLED;
    }

    public boolean isAboutProjectile() {
        return type == EventType.PROJECTILE_FIRED || type == EventType.PROJECTILE_ENDED;
    }

    /** How near to a point it happened. */
    public double distanceTo(Vec point) {
        double alongX = isAboutProjectile() ? amount - x : 0;
        double alongY = isAboutProjectile() ? hp - y : 0;
        double ahead = (point.x() - x) * alongX + (point.y() - y) * alongY;
        double share = ahead <= 0 ? 0 : Math.min(1, ahead / (alongX * alongX + alongY * alongY));
        return Vec.length(x + alongX * share - point.x(), y + alongY * share - point.y());
    }

    @JsonValue
    public ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("seq", seq).put("tick", tick).put("type", type.word()).put("agent", agent);
        boolean changesHealth = type == EventType.DAMAGED || type == EventType.HEALED;
        if (changesHealth) {
            json.set("amount", new Datum.Num(amount).toJson()).set("hp", new Datum.Num(hp).toJson());
        }
        if (changesHealth || type == EventType.DIED || isAboutProjectile()) {
            json.put("source", other == 0 ? null : Long.valueOf(other));
        }
        if (isAboutTask()) {
            json.put("request", other);
        }
        details.entries().forEach((key, value) -> json.set(key, value.toJson()));
        return json;
    }
}
