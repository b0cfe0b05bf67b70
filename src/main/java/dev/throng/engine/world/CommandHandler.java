package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.OpenTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks commands against a world and applies them. A refused one changes nothing. */
final class CommandHandler {
    private final WorldParts world;
    private final Population population;
    private final Agent cursor;

    CommandHandler(WorldParts world) {
        this.world = world;
        population = world.environment.population();
        cursor = new Agent(world.environment);
    }

    Outcome apply(Command command, ArchetypeLibrary shared) {
        Outcome outcome = dispatch(command, shared);
        world.lifeCycle.abortTreesOfTheDead();
        return outcome;
    }

    private Outcome dispatch(Command command, ArchetypeLibrary shared) {
        if (command instanceof Command.Update update) {
            return withAgent(update.agent(), ref -> update(ref, update));
        } else if (command instanceof Command.Damage damage) {
            return withAgent(damage.agent(), ref -> done(() -> damage(ref, damage.amount(), damage.source())));
        } else if (command instanceof Command.Heal heal) {
            return withAgent(
                    heal.agent(), ref -> done(() -> world.lifeCycle.heal(ref, heal.amount(), idOf(heal.source()))));
        } else if (command instanceof Command.Despawn despawn) {
            return withAgent(despawn.agent(), ref -> done(() -> world.lifeCycle.despawn(ref)));
        } else if (command instanceof Command.Spawn spawn) {
            return spawn(spawn);
        } else if (command instanceof Command.AreaDamage blast) {
            return damageArea(blast);
        } else if (command instanceof Command.CompleteTask answer) {
            return completeTask(answer);
        } else if (command instanceof Command.SetPaused pause) {
            return done(() -> world.paused = pause.paused());
        } else if (command instanceof Command.Install install) {
            return install(install, shared);
        }
        return uninstall(((Command.Uninstall) command).archetype());
    }

    private Outcome spawn(Command.Spawn spawn) {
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
        List<Fault> faults = check(runner, spawn.blackboard());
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
        for (int i = 0; i < spawn.count(); i++) {
            ids.add(world.lifeCycle.spawn(runner, spawn));
        }
        return new Outcome.Done(ids);
    }

    private Outcome update(long ref, Command.Update update) {
        ArchetypeRunner runner = world.runners.of(ref);
        List<Fault> faults = check(runner, update.blackboard());
        if (!faults.isEmpty()) {
            return invalid(faults);
        }
        Agent agent = cursor.at(ref);
        LifeCycle.write(agent, runner, update.blackboard());
        if (update.position() != null) {
            agent.point().set(update.position().x(), update.position().y());
            runner.place(agent, agent.point());
            world.locator.placed(ref);
        }
        if (update.velocity() != null) {
            agent.setVelocity(update.velocity().x(), update.velocity().y());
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
        return Outcome.DONE;
    }

    private void damage(long ref, double amount, @Nullable Long source) {
        world.lifeCycle.damage(ref, amount, idOf(source), population.roster().find(idOf(source)));
    }

    private Outcome damageArea(Command.AreaDamage blast) {
        List<Long> hit = new ArrayList<>();
        for (long ref : world.locator.around(blast.center(), blast.radius())) {
            boolean isOnTeam = blast.team() == null
                    || population.teams().name(population.team(ref)).value().equals(blast.team());
            if (isOnTeam && population.isAlive(ref) && Refs.id(ref) != idOf(blast.source())) {
                hit.add(Refs.id(ref));
                damage(ref, blast.amount(), blast.source());
            }
        }
        return new Outcome.Done(hit);
    }

    private Outcome completeTask(Command.CompleteTask answer) {
        OpenTask task = world.tasks.find(answer.request());
        if (task == null || (answer.agent() != null && answer.agent() != task.agent())) {
            String whose = answer.agent() == null ? "" : " of agent " + answer.agent();
            return refused(
                    Outcome.Reason.NOT_FOUND,
                    "there is no open request " + answer.request() + whose
                            + "; it may have been answered or cancelled");
        }
        long ref = population.roster().find(task.agent());
        List<Fault> faults = check(world.runners.of(ref), answer.blackboard());
        if (!faults.isEmpty()) {
            return invalid(faults);
        }
        LifeCycle.write(cursor.at(ref), world.runners.of(ref), answer.blackboard());
        world.tasks.answer(cursor, answer.request(), answer.success());
        return Outcome.DONE;
    }

    private Outcome install(Command.Install install, ArchetypeLibrary shared) {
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

    private Outcome uninstall(String name) {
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

    private static List<Fault> check(ArchetypeRunner runner, Map<String, Datum> blackboard) {
        List<Fault> faults = new ArrayList<>();
        blackboard.forEach((name, value) -> {
            Variable variable = runner.compiled.writable(name);
            if (variable == null || variable.type().accept(value) == null) {
                faults.add(new Fault(
                        "blackboard." + name,
                        0,
                        variable == null
                                ? runner.compiled.unwritable(name)
                                : variable.type().mismatch(value)));
            }
        });
        return faults;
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
