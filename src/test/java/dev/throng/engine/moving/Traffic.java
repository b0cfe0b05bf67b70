package dev.throng.engine.moving;

import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Agents of one team at 30 ticks a second unless told otherwise, with a record of how they moved. */
final class Traffic {
    static final int RATE = 30;

    final Arena arena;
    final List<double[]> boxes;
    final Set<Long> walkers = new HashSet<>();
    final Set<Long> arrived = new HashSet<>();
    final Set<Long> failed = new HashSet<>();
    final Map<Long, List<Vec>> tracks = new HashMap<>();
    final Map<Long, Double> radii = new HashMap<>();

    /** The most by which two bodies have overlapped, as a share of their radii. */
    double worstOverlap;

    /** Changes between standing and moving. */
    int changes;

    /** Spells of standing or moving that lasted under a fifth of a second. */
    int flickers;

    private final Map<String, String> archetypes = new HashMap<>();
    private final Map<Long, String> clips = new HashMap<>();
    private final Map<Long, Integer> lastChanges = new HashMap<>();
    private final int rate;
    private int ticks;

    /** Each wall is a {@link #box}. */
    Traffic(double[]... walls) {
        this(RATE, List.of(walls));
    }

    Traffic(int rate, List<double[]> walls) {
        this.rate = rate;
        boxes = walls;
        List<String> outlines = walls.stream()
                .map(box -> "[{x: %1$s, y: %2$s}, {x: %3$s, y: %2$s}, {x: %3$s, y: %4$s}, {x: %1$s, y: %4$s}]"
                        .formatted(box[0], box[1], box[2], box[3]))
                .toList();
        arena = new Arena("tick_rate: " + rate, "walls: " + outlines);
    }

    static double[] box(double left, double bottom, double right, double top) {
        return new double[] {left, bottom, right, top};
    }

    /** One that walks to a point once, and then stands. {@code more} are further properties of its move_to. */
    long walker(double x, double y, Vec goal, double radius, String more) {
        String tree = """
                blackboard: {goal: {x: 0, y: 0}}
                tree:
                  sequence:
                    - selector: [sequence: [move_to: {target: goal, %s}, emit: arrived], emit: failed]
                    - wait: 100000""".formatted(more);
        long id = spawn(tree, x, y, radius, "blackboard: {goal: {x: %s, y: %s}}".formatted(goal.x(), goal.y()));
        walkers.add(id);
        return id;
    }

    long walker(double x, double y, double goalX, double goalY) {
        return walker(x, y, new Vec(goalX, goalY), 0.5, "");
    }

    /** One that has a mover, but stands. */
    long idler(double x, double y, double radius) {
        return spawn("tree: {sequence: [wait: 100000, move_to: self]}", x, y, radius, "");
    }

    /** One that never makes way. */
    long statue(double x, double y) {
        return spawn("tree: {wait: 100000}", x, y, 0.5, "");
    }

    long spawn(String yaml, double x, double y, double radius, String fields) {
        String text = "radius: " + radius
                + (yaml.isEmpty() ? "" : "\nmodules: {enemy_animation: {idle: Idle, walk: Walk}}\n" + yaml);
        String name = archetypes.get(text);
        if (name == null) {
            name = "kind" + archetypes.size();
            archetypes.put(text, name);
            arena.define(name, text);
        }
        long id = arena.spawn(name, x, y, fields);
        radii.put(id, radius);
        tracks.put(id, new ArrayList<>(List.of(position(id))));
        return id;
    }

    Vec position(long id) {
        return arena.agent(id).position();
    }

    List<AgentView> everybody() {
        return arena.world().query().agents(null, null, 0, radii.size());
    }

    double seconds() {
        return (double) ticks / rate;
    }

    /** Runs until every walker has arrived or failed, or the time is up. */
    Traffic finish(double seconds) {
        for (int left = (int) (seconds * rate); left > 0 && arrived.size() + failed.size() < walkers.size(); left--) {
            tick();
        }
        return this;
    }

    Traffic run(double seconds) {
        for (int left = (int) (seconds * rate); left > 0; left--) {
            tick();
        }
        return this;
    }

    /** Whether nobody moves, turns or changes its clip for some seconds. */
    boolean standsStill() {
        List<String> before = poses();
        int changesBefore = changes;
        return run(3).poses().equals(before) && changes == changesBefore;
    }

    private List<String> poses() {
        return everybody().stream()
                .map(agent -> agent.position() + " " + agent.facing())
                .toList();
    }

    private void tick() {
        arena.tick(1);
        ticks++;
        for (Event event : arena.newEvents()) {
            if (event.type() == EventType.SIGNAL) {
                (event.details().toString().contains("arrived") ? arrived : failed).add(event.agent());
            }
        }
        List<AgentView> agents = everybody();
        for (int i = 0; i < agents.size(); i++) {
            AgentView agent = agents.get(i);
            tracks.get(agent.id()).add(agent.position());
            noteClip(agent);
            double radius = radii.get(agent.id());
            for (AgentView other : agents.subList(0, i)) {
                double distance = agent.position().distanceTo(other.position());
                if (distance < 3 && agent.team().equals(other.team())) {
                    worstOverlap = Math.max(worstOverlap, 1 - distance / (radius + radii.get(other.id())));
                }
            }
        }
    }

    private void noteClip(AgentView agent) {
        String clip =
                agent.animations().isEmpty() ? "" : agent.animations().get(0).action();
        String before = clips.put(agent.id(), clip);
        if (before != null && !before.equals(clip)) {
            changes++;
            Integer last = lastChanges.put(agent.id(), ticks);
            flickers += last != null && ticks - last < rate / 5 ? 1 : 0;
        }
    }
}
