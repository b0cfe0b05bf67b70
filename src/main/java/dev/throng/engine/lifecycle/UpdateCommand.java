package dev.throng.engine.lifecycle;

import static dev.throng.engine.command.CommandFields.AGENT;
import static dev.throng.engine.command.CommandFields.BLACKBOARD;
import static dev.throng.engine.lifecycle.AgentFields.FACING;
import static dev.throng.engine.lifecycle.AgentFields.HP;
import static dev.throng.engine.lifecycle.AgentFields.INVULNERABLE;
import static dev.throng.engine.lifecycle.AgentFields.MAX_HP;
import static dev.throng.engine.lifecycle.AgentFields.POSITION;
import static dev.throng.engine.lifecycle.AgentFields.TEAM;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes what is given of one agent. */
public record UpdateCommand(
        long agent,
        @Nullable Vec position,
        @Nullable Vec velocity,
        @Nullable Double facing,
        @Nullable String team,
        @Nullable Double hp,
        @Nullable Double maxHp,
        @Nullable Boolean invulnerable,
        Map<String, Datum> blackboard)
        implements Command {
    private static final Property<Vec> VELOCITY = Property.optional(
                    "velocity", Geometry.PLACE, "For a puppet, and only reported. Any other agent sets its own.")
            .in("world units a second");

    public static final Op OP = Op.of(
            "update",
            UpdateCommand.class,
            Shape.of(AGENT, POSITION, VELOCITY, FACING, TEAM, HP, MAX_HP, INVULNERABLE, BLACKBOARD),
            fields -> new UpdateCommand(
                    fields.get(AGENT),
                    fields.find(POSITION),
                    fields.find(VELOCITY),
                    fields.find(FACING),
                    fields.find(TEAM),
                    fields.find(HP),
                    fields.find(MAX_HP),
                    fields.find(INVULNERABLE),
                    fields.getOr(BLACKBOARD, Map.of())));

    @Override
    public long cost(Costs costs) {
        return costs.values(blackboard) + costs.team(team);
    }

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(world, agent, ref -> update(world, ref));
    }

    private Outcome update(Environment world, long ref) {
        Population population = world.population();
        LifeCycle lifeCycle = world.system(LifeCycle.class);
        ArchetypeRunner runner = world.system(ArchetypeRunners.class).of(ref);
        List<Fault> faults = BlackboardChecks.faultsOf(runner, blackboard);
        if (!faults.isEmpty()) {
            return Outcome.invalid(faults);
        }
        population.activate(ref);
        Agent cursor = world.cursor().at(ref);
        runner.write(cursor, blackboard);
        if (position != null) {
            lifeCycle.place(cursor, runner, position.x(), position.y(), world.heightOf(position, cursor.z()));
        }
        if (velocity != null) {
            cursor.body().setVelocity(velocity.x(), velocity.y(), world.heightOf(velocity, 0));
        }
        if (facing != null) {
            cursor.body().setFacing(facing);
        }
        if (team != null) {
            population.setTeam(ref, population.teams().number(team));
            world.locator().membershipChanged();
        }
        if (invulnerable != null) {
            cursor.setFlag(Slots.INVULNERABLE, invulnerable);
        }
        lifeCycle.setHealth(
                ref,
                Objects.requireNonNullElse(hp, population.hp(ref)),
                Objects.requireNonNullElse(maxHp, population.maxHp(ref)));
        List<Fault> warnings = BlackboardChecks.warnOfAgents(population, runner, blackboard);
        if (velocity != null && !runner.isPuppet) {
            warnings.add(new Fault(
                    "velocity",
                    0,
                    "agent " + agent
                            + " is no puppet, so its next tick sets its own velocity; use position to move it"));
        }
        return Outcome.done(warnings);
    }
}
