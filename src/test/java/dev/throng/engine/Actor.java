package dev.throng.engine;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.document.Fault;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** One agent at the origin of its own {@link Arena}, on the team "default". Its first tick is called tick 0. */
public final class Actor {
    public static final long ID = 1;

    private final Probe probe = new Probe();
    private final Arena arena;
    private List<Fault> warnings = List.of();

    /** {@code world} holds lines of a world's document. The agent comes with {@link #spawn}. */
    public Actor(String... world) {
        arena = new Arena(probe.nodeTypes(), world);
        arena.define("puppet", "{}");
    }

    /** An agent with this tree, and these further lines in its archetype. */
    public static Actor running(String tree, String... more) {
        return new Actor().spawn(String.join("\n", more), "tree: " + tree);
    }

    /** A tree that runs a node while the variable {@code go} is true, and aborts it when it is false. */
    public static String guarded(String node) {
        return "{dynamic_sequence: [condition: go, " + node + "]}";
    }

    public Actor define(String name, String... lines) {
        warnings = arena.define(name, String.join("\n", lines)).warnings();
        return this;
    }

    public Actor spawn(String... lines) {
        define("actor", lines).arena.spawn("actor", 0, 0, "");
        arena.newEvents();
        return this;
    }

    /** Those of the archetype that was defined last. */
    public List<String> warnings() {
        return warnings.stream().map(Fault::message).toList();
    }

    public Arena arena() {
        return arena;
    }

    /** Spawns a puppet of another team. */
    public long foe(double x, double y) {
        return puppet(x, y, "team: foes");
    }

    public long puppet(double x, double y, String fields) {
        return arena.spawn("puppet", x, y, fields);
    }

    public Actor tick(int ticks) {
        arena.tick(ticks);
        return this;
    }

    /** What {@code reading} gives after each of the next ticks. */
    public <T> List<T> each(int ticks, Function<Actor, T> reading) {
        return IntStream.range(0, ticks).mapToObj(i -> reading.apply(tick(1))).toList();
    }

    /** The root's result on each of the next ticks, such as "RRS". */
    public String results(int ticks) {
        return String.join("", each(ticks, Actor::result));
    }

    /** The {@link Probe}'s trace and the root's result on each of the next ticks, such as "A B R, b S". */
    public String trace(int ticks) {
        return String.join(", ", each(ticks, actor -> (String.join(" ", probe.takeTrace()) + " " + result()).strip()));
    }

    /** Runs some ticks, and returns those on which anybody has sent a signal since events were last read. */
    public List<Integer> signalTicks(int ticks) {
        return tick(ticks).arena.newEvents().stream()
                .filter(event -> event.type() == EventType.SIGNAL)
                .map(event -> (int) event.tick() - 1)
                .toList();
    }

    /** The events since they were last read, but for spawns, such as "damaged agent=2 amount=5 hp=95 source=1". */
    public List<String> events() {
        return arena.newEvents().stream()
                .filter(event -> event.type() != EventType.SPAWNED)
                .map(event -> event.toJson().remove(List.of("seq", "tick", "type")).properties().stream()
                        .map(field -> " " + field.getKey() + "=" + plain(field.getValue()))
                        .collect(Collectors.joining("", event.type().word(), "")))
                .toList();
    }

    public AgentView view() {
        return arena.agent(ID);
    }

    public Vec position() {
        return view().position();
    }

    public double speed() {
        return view().velocity().distanceTo(Vec.ZERO);
    }

    public NodeView tree() {
        return arena.world().query().tree(ID);
    }

    /** Null if that layer is empty. */
    public AnimationView layer(int index) {
        return view().animations().stream()
                .filter(each -> each.layer() == index)
                .findFirst()
                .orElse(null);
    }

    /** A blackboard or {@code ai_*} variable, as JSON without its quotes. */
    public String variable(String name) {
        Map<String, Datum> variables =
                name.startsWith("ai_") ? arena.world().query().inspect(ID).variables() : view().blackboard();
        return plain(variables.get(name).toJson());
    }

    public Actor set(String variables) {
        return update(ID, "blackboard: {" + variables + "}");
    }

    public Actor update(long agent, String fields) {
        arena.must("op: update, agent: " + agent + ", " + fields);
        return this;
    }

    public Actor move(long agent, double x, double y) {
        return update(agent, "position: {x: " + x + ", y: " + y + "}");
    }

    public Actor damage(long agent, double amount) {
        arena.must("op: damage, agent: " + agent + ", amount: " + amount);
        return this;
    }

    public Actor kill(long agent) {
        return damage(agent, 1e6);
    }

    public Actor despawn(long agent) {
        arena.must("op: despawn, agent: " + agent);
        return this;
    }

    public Actor pause(boolean paused) {
        arena.world().apply(new SetPausedCommand(paused));
        return this;
    }

    private String result() {
        return tree().status() == Status.FRESH ? "-" : tree().status().name().substring(0, 1);
    }

    private static String plain(JsonNode json) {
        return json.toString().replace("\"", "");
    }
}
