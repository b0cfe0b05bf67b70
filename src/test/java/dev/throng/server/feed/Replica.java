package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.combat.effect.EffectView;
import dev.throng.server.feed.frame.ClientAnimations;
import dev.throng.server.feed.frame.Message;
import dev.throng.wire.FeedProto;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A client's state, rebuilt from either format as docs/feed.md and feed.proto describe. */
final class Replica {
    static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();
    /** Holds 1 and 1.0 to be equal. */
    static final Comparator<JsonNode> BY_VALUE = within(0);

    private static final JsonNode DEFAULTS = JSON.readTree("""
            {"dead": false, "invulnerable": false, "flash": 0, "state": null, "task": null, "action": null, "animations": []}
            """);

    final TreeMap<Long, ObjectNode> agents = new TreeMap<>();
    final List<JsonNode> events = new ArrayList<>();
    /** Each list of open tasks, with its parts joined. */
    final List<List<JsonNode>> taskLists = new ArrayList<>();

    long tick = -1;
    long next;
    int frames;
    int resets;
    boolean missed;
    /** Whether the last part read was a frame's last. */
    boolean whole = true;

    private final Map<Long, Long> animatedTicks = new HashMap<>();
    private final Map<Long, Long> effectTicks = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final List<FeedProto.Clip> clips = new ArrayList<>();
    private long gameTick;

    void read(Message message) {
        assertThat(message.payload().length).isLessThanOrEqualTo(60_000);
        apply(message.binary() ? translate(message.payload()) : JSON.readTree(message.payload()));
    }

    /** Each event as "type agent". */
    List<String> happenings() {
        return events.stream()
                .map(event -> event.get("type").asString() + " " + event.get("agent"))
                .toList();
    }

    /** Asserts that it holds just these agents, in the form that REST gives, to the promised precision. */
    void assertMirrors(JsonNode truth, int tickRate) {
        assertThat(List.copyOf(agents.keySet()))
                .isEqualTo(truth.valueStream()
                        .map(agent -> agent.get("id").asLong())
                        .toList());
        for (JsonNode real : truth) {
            long id = real.get("id").asLong();
            ObjectNode held = agents.get(id).deepCopy();
            double seconds = (gameTick - animatedTicks.get(id)) / (double) tickRate;
            held.set(
                    "animations",
                    JSON.valueToTree(held.get("animations")
                            .valueStream()
                            .map(layer ->
                                    ClientAnimations.advance(JSON.treeToValue(layer, AnimationView.class), seconds))
                            .toList()));
            for (JsonNode effect : held.path("effects")) {
                if (effect.get("remaining").isNumber()) {
                    double passed = (gameTick - effectTicks.get(id)) / (double) tickRate;
                    ((ObjectNode) effect)
                            .put("remaining", effect.get("remaining").asDouble() - passed);
                }
            }
            assertThat(held.path("effects").size())
                    .isEqualTo(real.path("effects").size());
            real.forEachEntry((key, value) -> {
                double error = switch (key) {
                    case "position" -> 0.00501;
                    case "velocity" -> 0.25;
                    case "facing" -> 0.05;
                    case "animations", "effects" -> 1e-6;
                    default -> 0;
                };
                if (!key.equals("blackboard") && !value.equals(within(error), held.path(key))) {
                    throw new AssertionError(
                            "tick %d, agent %d: %s is %s, not %s".formatted(tick, id, key, held.get(key), value));
                }
            });
        }
    }

    void assertSameAs(Replica other) {
        JsonNode mine = JSON.valueToTree(List.of(tick, next, missed, agents.values(), events, taskLists));
        JsonNode theirs = JSON.valueToTree(
                List.of(other.tick, other.next, other.missed, other.agents.values(), other.events, other.taskLists));
        assertThat(mine.equals(BY_VALUE, theirs))
                .as(() -> mine + " equals " + theirs)
                .isTrue();
    }

    private static Comparator<JsonNode> within(double error) {
        return (a, b) ->
                ((a.isNumber() && b.isNumber()) ? Math.abs(a.asDouble() - b.asDouble()) <= error : a.equals(b)) ? 0 : 1;
    }

    private void apply(JsonNode frame) {
        if (frame.get("reset").asBoolean()) {
            assertThat(whole).as("only a first part resets").isTrue();
            agents.clear();
            resets++;
        }
        gameTick = frame.get("game_tick").asLong();
        for (JsonNode fields : frame.get("agents")) {
            long id = fields.get("id").asLong();
            agents.computeIfAbsent(id, key -> JSON.createObjectNode()).setAll((ObjectNode) fields);
            if (fields.has("effects")) {
                effectTicks.put(id, gameTick);
            }
            if (fields.has("animations")) {
                animatedTicks.put(id, gameTick);
            }
        }
        frame.get("gone").forEach(id -> Objects.requireNonNull(agents.remove(id.asLong()), "gone, but never held"));
        frame.get("events").forEach(events::add);
        if (frame.has("open_tasks")) {
            if (whole) {
                taskLists.add(new ArrayList<>());
            }
            frame.get("open_tasks").forEach(taskLists.get(taskLists.size() - 1)::add);
        }
        missed |= frame.get("missed").asBoolean();
        whole = frame.get("last").asBoolean();
        if (whole) {
            tick = frame.get("tick").asLong();
            next = frame.get("next").asLong();
            frames++;
        }
    }

    /** Applies a binary frame's columns, and gives the rest as JSON. */
    private JsonNode translate(byte[] bytes) {
        FeedProto.Frame frame;
        try {
            frame = FeedProto.Frame.parseFrom(bytes);
        } catch (InvalidProtocolBufferException e) {
            throw new UncheckedIOException(e);
        }
        if (frame.getClearTables()) {
            names.clear();
            clips.clear();
        }
        names.addAll(frame.getNamesList());
        clips.addAll(frame.getClipsList());
        addColumn(frame.getPositions(), agent -> agent.withObjectProperty("position"), "x", "y");
        addColumn(frame.getVelocities(), agent -> agent.withObjectProperty("velocity"), "x", "y");
        addColumn(frame.getFacings(), agent -> agent, "facing");
        addColumn(frame.getHeights(), agent -> agent.withObjectProperty("position"), "z");
        addColumn(frame.getClimbs(), agent -> agent.withObjectProperty("velocity"), "z");
        ObjectNode json = JSON.createObjectNode()
                .put("tick", frame.getTick())
                .put("game_tick", frame.getGameTick())
                .put("reset", frame.getReset())
                .put("last", frame.getLast())
                .put("missed", frame.getMissed())
                .put("next", frame.getNext());
        json.putArray("agents")
                .addAll(frame.getAgentsList().stream().map(this::agent).toList());
        frame.getGoneList().forEach(json.putArray("gone")::add);
        json.putArray("events")
                .addAll(frame.getEventsList().stream().map(this::event).toList());
        if (frame.hasOpenTasks()) {
            json.putArray("open_tasks")
                    .addAll(frame.getOpenTasks().getItemsList().stream()
                            .map(this::event)
                            .toList());
        }
        return json;
    }

    private void addColumn(FeedProto.Column column, Function<ObjectNode, ObjectNode> holder, String... keys) {
        List<ObjectNode> sorted = List.copyOf(agents.values());
        Iterator<Long> deltas = column.getDeltasList().iterator();
        BitSet places = BitSet.valueOf(column.getMask().toByteArray());
        column.getGapsList().forEach(gap -> places.set(places.length() + gap));
        for (int place : places.stream().toArray()) {
            ObjectNode target = holder.apply(sorted.get(place));
            for (String key : keys) {
                target.put(key, (Math.round(target.get(key).asDouble() * 100) + deltas.next()) / 100.0);
            }
        }
    }

    private ObjectNode agent(FeedProto.Agent agent) {
        ObjectNode json = fieldsOf(agent).without(List.of("motion", "animations", "published_json"));
        if (agent.hasPublishedJson()) {
            json.set("published", JSON.readTree(agent.getPublishedJson()));
        }
        if (agent.hasEffects()) {
            json.set(
                    "effects",
                    JSON.valueToTree(agent.getEffects().getItemsList().stream()
                            .map(item -> new EffectView(
                                    names.get(item.getEffect() - 1),
                                    item.hasRemaining() ? item.getRemaining() : null,
                                    item.getStacks()))
                            .toList()));
        }
        if (agent.hasMotion()) {
            FeedProto.Motion motion = agent.getMotion();
            DEFAULTS.forEachEntry(json::putIfAbsent);
            json.putObject("position").put("x", motion.getX() / 100.0).put("y", motion.getY() / 100.0);
            json.putObject("velocity").put("x", motion.getVelocityX() / 100.0).put("y", motion.getVelocityY() / 100.0);
            json.put("facing", motion.getFacing() / 100.0);
            if (motion.hasZ()) {
                json.withObjectProperty("position").put("z", motion.getZ() / 100.0);
                json.withObjectProperty("velocity").put("z", motion.getVelocityZ() / 100.0);
            }
        }
        if (agent.hasAnimations()) {
            json.set(
                    "animations",
                    JSON.valueToTree(agent.getAnimations().getLayersList().stream()
                            .map(this::layer)
                            .toList()));
        }
        return json;
    }

    private AnimationView layer(FeedProto.Animation layer) {
        FeedProto.Clip clip = clips.get(layer.getClip() - 1);
        return new AnimationView(
                clip.getLayer(),
                clip.getAction(),
                layer.getFrame(),
                clip.getStart(),
                clip.getEnd(),
                clip.getFps(),
                clip.getSpeed(),
                Mode.valueOf(clip.getMode().name()),
                clip.getBlendIn(),
                layer.getWeight(),
                layer.getPlaying(),
                layer.getPlayback());
    }

    private ObjectNode event(FeedProto.Event event) {
        ObjectNode json = fieldsOf(event)
                .put("agent", event.getAgent())
                .put("tick", event.getTick())
                .put("agent", event.getAgent())
                .without("details_json");
        if (event.hasSource() && event.getSource() == 0) {
            json.putNull("source");
        }
        return event.getDetailsJson().isEmpty()
                ? json
                : json.setAll((ObjectNode) JSON.readTree(event.getDetailsJson()));
    }

    /** The plain fields that are present. In an agent or an event, every uint32 is a name. */
    private ObjectNode fieldsOf(com.google.protobuf.Message message) {
        ObjectNode json = JSON.createObjectNode();
        message.getAllFields().forEach((field, value) -> {
            if (value instanceof Integer name) {
                json.put(field.getName(), name == 0 ? null : names.get(name - 1));
            } else if (!(value instanceof com.google.protobuf.Message)) {
                json.set(field.getName(), JSON.valueToTree(value));
            }
        });
        return json;
    }
}
