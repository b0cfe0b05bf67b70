package dev.throng.importer.tiled;

import dev.throng.engine.document.Property;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.lifecycle.SpawnCommand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a piece of a map becomes, and the custom properties that it takes along. */
enum MapRole {
    WORLD(List.of(
            "name", "description", "seed", "tick_rate", "clock", "paused", "durable", "hot_reload", "max_agents")),
    WALL(List.of("thickness")),
    OBSTACLE(List.of("name", "enabled", "blocks", "thickness")),
    REGION(List.of("name", "speed_scale", "cost", "events", "thickness")),
    SPAWN(SpawnCommand.SHAPE.properties().stream()
            .map(Property::name)
            .filter(key -> !key.equals("position") && !key.equals("blackboard"))
            .toList());

    static final List<String> CLASSES = List.of("wall", "obstacle", "region", "spawn");

    @SuppressWarnings("ImmutableEnumChecker")
    final List<String> keys;

    MapRole(List<String> keys) {
        this.keys = keys;
    }

    static @Nullable MapRole ofClass(String className) {
        int index = CLASSES.indexOf(Spelling.keyword(className));
        return index < 0 ? null : List.of(WALL, OBSTACLE, REGION, SPAWN).get(index);
    }

    String word() {
        return Spelling.keyword(name());
    }
}
