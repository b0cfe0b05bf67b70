package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.combat.CombatHandler;
import dev.throng.engine.command.CombatCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.module.Threat;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.OpenTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks commands against a world and applies them. A refused one changes nothing. */
final class CommandHandler implements Command.Handler {
    private final WorldParts world;
    private final Population population;
    private final Agent cursor;
    private final CommandChecks checks;
    private final Blasts blasts;
    private final CombatHandler combat;

    /** Where the command in hand may find compiled trees. */
    private ArchetypeLibrary shared = ArchetypeLibrary.EMPTY;

    CommandHandler(WorldParts world) {
        this.world = world;
        population = world.environment.population();
        cursor = new Agent(world.environment);
        checks = new CommandChecks(population);
        blasts = new Blasts(world);
        combat = new CombatHandler(world.fighting);
    }

    Outcome apply(Command command, ArchetypeLibrary sharedTrees) {
        shared = sharedTrees;
        try {
            Outcome outcome = command.sendTo(this);
            world.lifeCycle.finishDepartures();
            return outcome;
        } finally {
            shared = ArchetypeLibrary.EMPTY;
        }
    }

    @Override
    public Outcome handle(Command.Update update) {
        return withAgent(update.agent(), ref -> update(ref, update));
    }

    @Override
    public Outcome handle(Command.Damage damage) {
        long source = idOf(damage.source());
        return withAgent(
                damage.agent(),
                ref -> done(() -> world.lifeCycle.damage(
                        ref, damage.amount(), source, population.roster().find(source))));
    }

    @Override
    public Outcome handle(Command.Heal heal) {
        return withAgent(
                heal.agent(),
                ref -> done(() -> {
                    population.wake(ref);
                    world.lifeCycle.heal(ref, heal.amount(), idOf(heal.source()));
                }));
    }

    @Override
    public Outcome handle(Command.AddThreat threat) {
        return withAgent(
                threat.agent(), ref -> withAgent(threat.source(), source -> addThreat(ref, source, threat.amount())));
    }

    private Outcome addThreat(long ref, long source, double amount) {
        ArchetypeRunner runner = world.runners.of(ref);
        Threat threat = runner.compiled.module(Threat.class);
        if (threat == null) {
            return refused(
                    Outcome.Reason.CONFLICT,
                    "agent " + Refs.id(ref) + " keeps no threat: " + Spelling.quote(runner.type.name())
                            + " has no threat module");
        }
        population.wake(ref);
        return done(() -> threat.table().add(cursor.at(ref), source, amount));
    }

    @Override
    public Outcome handle(Command.Noise noise) {
        return noise.source() == null
                ? sound(noise, Refs.NONE)
                : withAgent(noise.source(), source -> sound(noise, source));
    }

    private Outcome sound(Command.Noise noise, long source) {
        Vec at = noise.position();
        double z = world.environment.heightOf(at, source == Refs.NONE ? 0 : population.z(source));
        Datum place = Datum.Vector.of(world.environment.vec(at.x(), at.y(), z));
        for (long ref : world.locator.around(noise.position(), noise.radius())) {
            if (world.environment.isInReach(ref, at.x(), at.y(), z, noise.radius())) {
                world.runners.of(ref).hear(cursor.at(ref), source, place);
            }
        }
        return Outcome.DONE;
    }

    @Override
    public Outcome handle(Command.Despawn despawn) {
        return withAgent(despawn.agent(), ref -> done(() -> world.lifeCycle.despawn(ref)));
    }

    @Override
    public Outcome handle(Command.SetObstacle change) {
        return world.levelChanges.apply(change);
    }

    @Override
    public Outcome handle(Command.RemoveObstacle change) {
        return world.levelChanges.apply(change);
    }

    @Override
    public Outcome handle(Command.SetLink change) {
        return world.levelChanges.apply(change);
    }

    @Override
    public Outcome handle(Command.ReplaceLevel change) {
        return world.levelChanges.apply(change);
    }

    @Override
    public Outcome handle(CombatCommand command) {
        return command.applyWith(combat);
    }

    @Override
    public Outcome handle(Command.SetPaused pause) {
        return done(() -> world.paused = pause.paused());
    }

    @Override
    public Outcome handle(Command.Spawn spawn) {
        ArchetypeRunner runner = world.runners.find(spawn.archetype());
        if (runner == null) {
            return invalid(List.of(new Fault(
                    "archetype",
                    0,
                    Spelling.unknown(
                            "archetype",
                            spawn.archetype(),
                            world.runners.library().names()))));
        }
        List<Fault> faults = CommandChecks.faultsOf(runner, spawn.blackboard());
        if (!faults.isEmpty()) {
            return invalid(faults);
        }
        if (!world.lifeCycle.hasRoomFor(spawn.count())) {
            String message = String.format(
                    Locale.ROOT,
                    "no room for %,d more: the world has %,d agents, and its max_agents is %,d",
                    spawn.count(),
                    population.roster().size(),
                    world.setup.maxAgents());
            return new Outcome.Refused(Outcome.Reason.CONFLICT, message, List.of(new Fault("count", 0, message)));
        }
        List<Long> ids = new ArrayList<>(spawn.count());
        List<Fault> warnings = List.of();
        for (int i = 0; i < spawn.count(); i++) {
            ids.add(world.lifeCycle.spawn(runner, spawn));
            if (i == 0) {
                // The first can name itself, but none that comes after it.
                warnings = checks.warnOfAgents(runner, spawn.blackboard());
            }
        }
        return new Outcome.Done(ids, warnings);
    }

    private Outcome update(long ref, Command.Update update) {
        ArchetypeRunner runner = world.runners.of(ref);
        List<Fault> faults = CommandChecks.faultsOf(runner, update.blackboard());
        if (!faults.isEmpty()) {
            return invalid(faults);
        }
        population.wake(ref);
        Agent agent = cursor.at(ref);
        LifeCycle.write(agent, runner, update.blackboard());
        if (update.position() != null) {
            world.lifeCycle.place(
                    agent,
                    runner,
                    update.position().x(),
                    update.position().y(),
                    world.environment.heightOf(update.position(), agent.z()));
        }
        if (update.velocity() != null) {
            agent.setVelocity(
                    update.velocity().x(), update.velocity().y(), world.environment.heightOf(update.velocity(), 0));
        }
        if (update.facing() != null) {
            agent.setDouble(Slots.FACING, update.facing());
        }
        if (update.team() != null) {
            population.setTeam(ref, population.teams().number(update.team()));
            world.locator.membershipChanged();
        }
        if (update.invulnerable() != null) {
            agent.setFlag(Slots.INVULNERABLE, update.invulnerable());
        }
        world.lifeCycle.setHealth(
                ref,
                Objects.requireNonNullElse(update.hp(), population.hp(ref)),
                Objects.requireNonNullElse(update.maxHp(), population.maxHp(ref)));
        return done(checks.warnOf(update, runner));
    }

    @Override
    public Outcome handle(Command.AreaDamage blast) {
        if (blast.fovAngle() != null
                && blast.facing() == null
                && population.roster().find(idOf(blast.source())) == Refs.NONE) {
            return invalid(List.of(new Fault("facing", 0, "a cone needs a 'facing', or a 'source' that exists")));
        }
        List<Long> hit = blasts.apply(blast);
        return new Outcome.Done(hit, hit.isEmpty() ? checks.warnOfTeam(blast.team()) : List.of());
    }

    @Override
    public Outcome handle(Command.CompleteTask answer) {
        OpenTask task = world.tasks.find(answer.request());
        if (task == null || (answer.agent() != null && answer.agent() != task.agent())) {
            String whose = answer.agent() == null ? "" : " of agent " + answer.agent();
            return refused(
                    Outcome.Reason.NOT_FOUND,
                    "there is no open request " + answer.request() + whose
                            + "; it may have been answered or cancelled");
        }
        long ref = population.roster().find(task.agent());
        List<Fault> faults = CommandChecks.faultsOf(world.runners.of(ref), answer.blackboard());
        if (!faults.isEmpty()) {
            return invalid(faults);
        }
        population.wake(ref);
        LifeCycle.write(cursor.at(ref), world.runners.of(ref), answer.blackboard());
        world.tasks.answer(cursor, answer.request(), answer.success());
        return done(checks.warnOfAgents(world.runners.of(ref), answer.blackboard()));
    }

    @Override
    public Outcome handle(Command.Install install) {
        ArchetypeLibrary next;
        try {
            next = world.runners.library().with(install.sources(), Limits.LENIENT, shared);
        } catch (InvalidArchetypesException e) {
            return refused(
                    Outcome.Reason.CONFLICT, "it does not fit the archetypes that this world holds: " + e.getMessage());
        }
        world.runners.adopt(
                next, (old, revised) -> new ArchetypeReload(old, revised, world.environment, world.lifeCycle).run());
        world.locator.everybodyMoved();
        return Outcome.DONE;
    }

    @Override
    public Outcome handle(Command.Uninstall uninstall) {
        String name = uninstall.archetype();
        ArchetypeRunner runner = world.runners.find(name);
        if (runner == null) {
            return refused(Outcome.Reason.NOT_FOUND, "this world does not hold " + Spelling.quote(name));
        }
        if (runner.type.population() > 0
                || !world.runners.library().usersOf(name).isEmpty()) {
            return refused(Outcome.Reason.CONFLICT, Spelling.quote(name) + " is in use");
        }
        return done(() -> world.runners.remove(runner));
    }

    private Outcome withAgent(long id, LongFunction<Outcome> action) {
        long ref = population.roster().find(id);
        return ref == Refs.NONE ? refused(Outcome.Reason.NOT_FOUND, "there is no agent " + id) : action.apply(ref);
    }

    private static long idOf(@Nullable Long source) {
        return source == null ? 0 : source;
    }

    private static Outcome done(Runnable change) {
        change.run();
        return Outcome.DONE;
    }

    private static Outcome done(List<Fault> warnings) {
        return warnings.isEmpty() ? Outcome.DONE : new Outcome.Done(List.of(), warnings);
    }

    private static Outcome refused(Outcome.Reason reason, String message) {
        return new Outcome.Refused(reason, message, List.of());
    }

    private static Outcome invalid(List<Fault> faults) {
        return new Outcome.Refused(
                Outcome.Reason.INVALID,
                faults.stream()
                        .map(fault -> fault.path() + ": " + fault.message())
                        .collect(Collectors.joining("; ")),
                faults);
    }
}
