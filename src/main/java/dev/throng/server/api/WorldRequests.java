package dev.throng.server.api;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.spec.ClockMode;
import dev.throng.server.web.RequestBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that change a world as a whole. */
public final class WorldRequests {
    record Origin(String world, @Nullable Long tick) {}

    record Fork(String name, Origin from, @Nullable Boolean durable, boolean temporary) {}

    record Change(
            @Nullable ClockMode clock,
            @Nullable Boolean paused,
            @Nullable Boolean hotReload) {}

    private static final Property<String> WORLD = Property.required("world", Types.NAME, "The world to fork.");
    private static final Property<Long> TICK =
            Property.optional("tick", Types.whole(0, Long.MAX_VALUE), "A tick of its history; by default its latest.");
    private static final Property<String> NAME = Property.required("name", Types.NAME, "The fork's name.");
    private static final Property<Origin> FROM = Property.required(
            "from",
            Shape.of(WORLD, TICK).as("origin", fields -> new Origin(fields.get(WORLD), fields.find(TICK))),
            "Where the fork starts.");
    private static final Property<Boolean> DURABLE =
            Property.optional("durable", Types.BOOL, "Whether it outlives the server; by default as the original.");
    private static final Property<Boolean> TEMPORARY =
            Property.of("temporary", Types.BOOL, "false", "Whether it is deleted once nobody uses it.");
    private static final Property<ClockMode> CLOCK = Property.optional(
            "clock", Types.choice(ClockMode.class), "Who drives ticks: the server or the step route.");
    private static final Property<Boolean> PAUSED = Property.optional("paused", Types.BOOL, "The game's pause.");
    private static final Property<Boolean> HOT_RELOAD = Property.optional(
            "hot_reload", Types.BOOL, "Whether it takes in new revisions of its archetypes. True reloads all.");
    private static final Property<Integer> TICKS = Property.of(
            "ticks", Types.limited(1, Limits::stepTicks, "ticks", "step-ticks"), "1", "How many ticks to run.");

    static final Type<Fork> FORK = Shape.of(NAME, FROM, DURABLE, TEMPORARY)
            .as(
                    "fork",
                    fields ->
                            new Fork(fields.get(NAME), fields.get(FROM), fields.find(DURABLE), fields.get(TEMPORARY)));
    static final Type<Change> CHANGE = Shape.of(CLOCK, PAUSED, HOT_RELOAD)
            .as("change", fields -> new Change(fields.find(CLOCK), fields.find(PAUSED), fields.find(HOT_RELOAD)));
    static final Type<Integer> STEP = Shape.of(TICKS).as("step", fields -> fields.get(TICKS));

    private WorldRequests() {}

    /** The world that this body of {@code POST /worlds} forks, or null if it describes a new one. */
    public static @Nullable String originOf(RequestBody body) {
        return isFork(body.document()) ? body.read(FORK).from().world() : null;
    }

    /** Also if its key is misspelt, so that the fault can suggest it. */
    static boolean isFork(Value document) {
        return document instanceof Value.Entries map
                && map.entries().entrySet().stream().anyMatch(entry -> isOrigin(entry.getKey(), entry.getValue()));
    }

    private static boolean isOrigin(String key, Value value) {
        return Spelling.keyword(key).equals(FROM.name())
                || (Spelling.nearest(key, List.of(FROM.name())) != null && value instanceof Value.Entries);
    }
}
