package dev.throng.bench;

import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plans a battle: two teams of the shipped enemies, in squads among walls, at one density. */
public final class Armies {
    public static final List<String> ENEMIES =
            List.of("grunt", "archer", "grunt", "wolf", "grunt", "guard", "grunt", "healer");

    /** Square world units. */
    private static final double AREA_PER_AGENT = 100;

    private static final int AGENTS_PER_WALL = 50;
    private static final int SQUAD = 10;
    private static final double SQUAD_SPREAD = 4;
    private static final List<String> TEAMS = List.of("red", "blue");

    private final Random random;
    private final int agents;
    private final int squad;
    private final List<String> teams;
    private final double side;
    private int squads;

    public Armies(int agents, long seed) {
        this(agents, SQUAD, TEAMS, seed);
    }

    /** Each agent is a squad of its own, at a random place. */
    public static Armies ofLoners(int agents, List<String> teams, long seed) {
        return new Armies(agents, 1, teams, seed);
    }

    private Armies(int agents, int squad, List<String> teams, long seed) {
        this.teams = teams;
        this.squad = squad;
        this.agents = agents;
        random = new Random(seed);
        side = Math.sqrt(agents * AREA_PER_AGENT);
    }

    public WorldSpec level(String name, boolean durable) {
        return Levels.square(name, side, agents / AGENTS_PER_WALL, random, durable);
    }

    /** The squads that bring a world of so many agents back to strength. */
    public List<Command> reinforcements(int present) {
        return present + squad > agents
                ? List.of()
                : Stream.<Command>generate(() -> nextSquad(anywhere(), SQUAD_SPREAD))
                        .limit((agents - present) / squad)
                        .toList();
    }

    public SpawnCommand nextSquad(Vec place, double spread) {
        int number = squads++;
        return SpawnCommand.of(
                ENEMIES.get(number / teams.size() % ENEMIES.size()),
                squad,
                place,
                spread,
                teams.get(number % teams.size()));
    }

    public double side() {
        return side;
    }

    public Vec anywhere() {
        return new Vec(random.nextDouble(side), random.nextDouble(side));
    }

    /** How many have been spawned in place of the dead. */
    public int replaced() {
        return squads * squad - agents;
    }
}
