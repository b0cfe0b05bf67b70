package dev.throng.engine.command;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The things that a command can add to one world, each with the bytes of heap that it would take there. */
public interface Costs {
    /** With the archetype itself, if the world lacks it. */
    long agents(String archetype, int count);

    long values(Map<String, Datum> blackboard);

    /** Nothing if it is null or has members. */
    long team(@Nullable String name);

    /** A system's small objects, such as status effects. */
    long entries(int count);

    /** A new obstacle, or new points for one. */
    long obstacle(String name, List<Vec> points);

    /** A level that is built beside the present one, from so many tiles. */
    long level(LevelPlan plan, long tiles);

    /** New archetypes or new revisions, as their texts by name. */
    long archetypes(Map<String, String> texts);
}
