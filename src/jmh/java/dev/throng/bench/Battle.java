package dev.throng.bench;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.world.ClockMode;
import dev.throng.engine.world.Command;
import dev.throng.engine.world.Event;
import dev.throng.engine.world.EventLog;
import dev.throng.engine.world.EventType;
import dev.throng.engine.world.World;
import dev.throng.engine.world.WorldSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Two teams of the shipped enemies, in squads among walls, at one density. Fresh squads replace the dead. */
public final class Battle {
    public static final int TICK_RATE = 30;

    /** Square world units. */
    private static final double AREA_PER_AGENT = 100;

    private static final int AGENTS_PER_WALL = 50;
    private static final int SQUAD = 10;
    private static final double SQUAD_SPREAD = 4;
    private static final List<String> ENEMIES =
            List.of("grunt", "archer", "grunt", "wolf", "grunt", "guard", "grunt", "healer");
    private static final List<String> TEAMS = List.of("red", "blue");

    private final Random random = new Random(1);
    private final int agents;
    private final double side;
    private final World world;
    private int squads;

    /** The level alone, until {@link #reinforce} is called. */
    public Battle(int agents) {
        this.agents = agents;
        side = Math.sqrt(agents * AREA_PER_AGENT);
        List<List<Vec>> walls =
                Stream.generate(this::wall).limit(agents / AGENTS_PER_WALL).toList();
        Bounds bounds = new Bounds(Vec.ZERO, new Vec(side, side));
        ArchetypeLibrary library = Samples.shipped();
        world = World.create(
                new WorldSpec(
                        "battle",
                        "",
                        1,
                        TICK_RATE,
                        ClockMode.MANUAL,
                        false,
                        false,
                        2 * agents,
                        bounds,
                        walls,
                        List.of()),
                library,
                Limits.DEFAULT);
        ENEMIES.forEach(enemy -> world.installFor(enemy, library).ifPresent(world::apply));
    }

    public World world() {
        return world;
    }

    public void reinforce() {
        while (world.agentCount() + SQUAD <= agents) {
            Vec place = new Vec(random.nextDouble(side), random.nextDouble(side));
            world.apply(nextSquad(place, SQUAD_SPREAD));
        }
    }

    public Command.Spawn nextSquad(Vec place, double spread) {
        int number = squads++;
        return Command.Spawn.of(
                ENEMIES.get(number / TEAMS.size() % ENEMIES.size()),
                SQUAD,
                place,
                spread,
                TEAMS.get(number % TEAMS.size()));
    }

    /** The share of agents that have dealt or taken damage in the last two seconds. */
    public double shareInCombat() {
        List<Event> events = world.events().after(0, EventLog.CAPACITY).events();
        return (double) events.stream()
                        .filter(event ->
                                event.type() == EventType.DAMAGED && event.tick() > world.tick() - 2 * TICK_RATE)
                        .flatMap(event -> Stream.of(event.agent(), event.other()))
                        .distinct()
                        .count()
                / world.agentCount();
    }

    /** A bar 4 to 16 long and 1 thick, at any angle. */
    private List<Vec> wall() {
        double x = random.nextDouble(side);
        double y = random.nextDouble(side);
        double length = random.nextDouble(4, 16);
        double angle = random.nextDouble(Math.PI);
        double cos = Angles.cos(angle);
        double sin = Angles.sin(angle);
        return List.of(
                new Vec(x, y),
                new Vec(x + length * cos, y + length * sin),
                new Vec(x + length * cos - sin, y + length * sin + cos),
                new Vec(x - sin, y + cos));
    }
}
