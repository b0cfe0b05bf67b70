package dev.throng.bench.world;

import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.bench.Table;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.event.EventType;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.World;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well allies of radius 0.5 and speed 3 get past each other. The figures are game time, the same on any machine. */
public final class CrowdFlow {
    private static final int LONGEST_TICKS = 300 * Levels.TICK_RATE;
    private static final int FILES = 5;
    private static final double SPACING = 1.4;

    private record Trip(Vec from, Vec to) {}

    private CrowdFlow() {}

    public static void main(String[] args) {
        Table table = new Table("Scene", "Arrived", "Time to clear, s", "Worst overlap, % of a body");
        List<Trip> east = block(25, 4);
        List<Trip> west = turned(east, Math.PI);
        run(table, "Door 2 wide, both ways", door(2), join(east, west));
        run(table, "Door 1.2 wide, both ways", door(1.2), join(east, west));
        run(table, "Crossing", "[]", join(block(50, 5), turned(block(50, 5), Math.PI / 2)));
        List<Trip> across = List.of(new Trip(new Vec(-15, 0), new Vec(15, 0)));
        List<Trip> ring = IntStream.range(0, 64)
                .mapToObj(i -> turned(across, i * Angles.TURN / 64).get(0))
                .toList();
        run(table, "Ring that swaps sides", "[]", ring);
    }

    private static void run(Table table, String scene, String walls, List<Trip> trips) {
        World world = populate(walls, trips);
        long lastEvent = 0;
        long arrived = 0;
        long cleared = 0;
        double overlap = 0;
        while (arrived < trips.size() && world.tick() < LONGEST_TICKS) {
            world.tick(Workers.SOLO);
            EventPage page = world.events().after(lastEvent, EventLog.CAPACITY);
            lastEvent = page.next();
            long arrivals = page.events().stream()
                    .filter(event -> event.type() == EventType.SIGNAL)
                    .count();
            arrived += arrivals;
            cleared = arrivals > 0 ? world.tick() : cleared;
            overlap = Math.max(overlap, worstOverlap(world));
        }
        table.row(
                "%s | %d of %d | %.1f | %.0f",
                scene, arrived, trips.size(), (double) cleared / Levels.TICK_RATE, 100 * overlap);
    }

    private static World populate(String walls, List<Trip> trips) {
        ArchetypeLibrary library = Samples.load("chase/traveller.yaml");
        String text = "{tick_rate: " + Levels.TICK_RATE + ", walls: " + walls + "}";
        WorldSpec spec = WorldReader.read(Format.YAML.parse(text, Limits.DEFAULT), "crowd", List.of(), Limits.DEFAULT);
        World world = World.create(spec, library, Limits.DEFAULT);
        world.installFor("traveller", library).ifPresent(world::apply);
        for (Trip trip : trips) {
            Map<String, Datum> goal =
                    Map.of("goal", new Datum.Vector(trip.to().x(), trip.to().y()));
            world.apply(new SpawnCommand("traveller", 1, trip.from(), 0, 0, null, null, null, false, goal));
        }
        return world;
    }

    private static double worstOverlap(World world) {
        List<AgentView> agents = world.query().agents(null, null, 0, world.agentCount());
        double worst = 0;
        for (int i = 0; i < agents.size(); i++) {
            for (AgentView other : agents.subList(0, i)) {
                worst = Math.max(worst, 1 - agents.get(i).position().distanceTo(other.position()));
            }
        }
        return worst;
    }

    /** A block that starts {@code front} west of the origin, and keeps its shape on the way east. */
    private static List<Trip> block(int agents, double front) {
        int ranks = agents / FILES;
        return IntStream.range(0, agents)
                .mapToObj(i -> {
                    int rank = i / FILES;
                    double y = (i % FILES - (FILES - 1) / 2.0) * SPACING;
                    return new Trip(
                            new Vec(-front - rank * SPACING, y), new Vec(2 * front + (ranks - rank) * SPACING, y));
                })
                .toList();
    }

    private static List<Trip> turned(List<Trip> trips, double angle) {
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        UnaryOperator<Vec> turn = at -> new Vec(at.x() * cos - at.y() * sin, at.x() * sin + at.y() * cos);
        return trips.stream()
                .map(trip -> new Trip(turn.apply(trip.from()), turn.apply(trip.to())))
                .toList();
    }

    private static List<Trip> join(List<Trip> first, List<Trip> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static String door(double width) {
        String jamb = "[{x: -0.5, y: %1$s}, {x: 0.5, y: %1$s}, {x: 0.5, y: %2$s}, {x: -0.5, y: %2$s}]";
        return "[" + jamb.formatted(width / 2, 100) + ", " + jamb.formatted(-width / 2, -100) + "]";
    }
}
