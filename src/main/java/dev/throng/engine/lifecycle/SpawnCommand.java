package dev.throng.engine.lifecycle;

import static dev.throng.engine.command.CommandFields.BLACKBOARD;
import static dev.throng.engine.lifecycle.AgentFields.FACING;
import static dev.throng.engine.lifecycle.AgentFields.HP;
import static dev.throng.engine.lifecycle.AgentFields.INVULNERABLE;
import static dev.throng.engine.lifecycle.AgentFields.MAX_HP;
import static dev.throng.engine.lifecycle.AgentFields.POSITION;
import static dev.throng.engine.lifecycle.AgentFields.TEAM;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spawns agents of an archetype that the world holds. */
public record SpawnCommand(
        String archetype,
        int count,
        Vec position,
        double spread,
        double facing,
        @Nullable String team,
        @Nullable Double hp,
        @Nullable Double maxHp,
        boolean invulnerable,
        Map<String, Datum> blackboard)
        implements Command {
    public static final Property<String> ARCHETYPE = Property.required("archetype", Types.NAME, "What to spawn.");
    private static final Property<Integer> COUNT = Property.of(
            "count", Types.limited(1, Limits::spawnCount, "agents a request", "spawn-count"), "1", "How many.");
    private static final Property<Double> SPREAD = Property.of(
                    "spread", Types.number(0, Environment.EDGE), "0", "They are scattered over a disc of this radius.")
            .in("world units");

    public static final Shape SHAPE =
            Shape.of(ARCHETYPE, COUNT, POSITION, SPREAD, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD);
    public static final Type<SpawnCommand> TYPE = SHAPE.as("spawn", SpawnCommand::of);
    static final Op OP = Op.of("spawn", SpawnCommand.class, SHAPE, SpawnCommand::of);

    public static SpawnCommand of(Fields fields) {
        return new SpawnCommand(
                fields.get(ARCHETYPE),
                fields.get(COUNT),
                fields.getOr(POSITION, Vec.ZERO),
                fields.get(SPREAD),
                fields.getOr(FACING, 0.0),
                fields.find(TEAM),
                fields.find(HP),
                fields.find(MAX_HP),
                fields.getOr(INVULNERABLE, false),
                fields.getOr(BLACKBOARD, Map.of()));
    }

    public static SpawnCommand of(String archetype, int count, Vec position, double spread, @Nullable String team) {
        return new SpawnCommand(archetype, count, position, spread, 0, team, null, null, false, Map.of());
    }

    public SpawnCommand at(Vec place) {
        return new SpawnCommand(archetype, count, place, spread, facing, team, hp, maxHp, invulnerable, blackboard);
    }

    /** Holds the spawns of one request, taken together, to the limit. */
    public static void checkTotal(List<? extends Command> commands, Place place, Faults faults) {
        long total = commands.stream()
                .mapToLong(command -> command instanceof SpawnCommand spawn ? spawn.count() : 0)
                .sum();
        int most = faults.limits().spawnCount();
        if (total > most) {
            faults.error(
                    place, total + " agents are too many: " + Limits.past(most, "agents a request", "spawn-count"));
        }
    }

    @Override
    public long cost(Costs costs) {
        return costs.agents(archetype, count) + costs.values(blackboard) + costs.team(team);
    }

    @Override
    public Outcome applyTo(Environment world) {
        ArchetypeRunners runners = world.system(ArchetypeRunners.class);
        ArchetypeRunner runner = runners.find(archetype);
        if (runner == null) {
            return Outcome.invalid(
                    "archetype",
                    Spelling.unknown("archetype", archetype, runners.library().names()));
        }
        List<Fault> faults = BlackboardChecks.faultsOf(runner, blackboard);
        if (!faults.isEmpty()) {
            return Outcome.invalid(faults);
        }
        LifeCycle lifeCycle = world.system(LifeCycle.class);
        if (!lifeCycle.hasRoomFor(count)) {
            return Outcome.conflict(
                    "count",
                    String.format(
                            Locale.ROOT,
                            "no room for %,d more: the world has %,d agents, and its max_agents is %,d",
                            count,
                            world.population().roster().size(),
                            world.maxAgents()));
        }
        List<Long> ids = new ArrayList<>(count);
        List<Fault> warnings = List.of();
        for (int i = 0; i < count; i++) {
            ids.add(lifeCycle.spawn(runner, this));
            if (i == 0) {
                // The first can name itself, but none that comes after it.
                warnings = BlackboardChecks.warnOfAgents(world.population(), runner, blackboard);
            }
        }
        return new Outcome.Done(ids, warnings);
    }

    @Override
    public boolean returnsIds() {
        return true;
    }
}
