package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.combat.EffectTable;
import dev.throng.engine.agent.combat.Projectile;
import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.agent.team.Relation;
import dev.throng.engine.agent.team.RelationRules;
import dev.throng.engine.agent.team.Relations;
import dev.throng.engine.command.CombatCommand;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.space.Vec;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongFunction;

/** Checks the commands of combat against a world and applies them. A refused one changes nothing. */
public final class CombatHandler implements CombatCommand.Applier {
    private final Fighting fighting;
    private final Population population;

    public CombatHandler(Fighting fighting) {
        this.fighting = fighting;
        population = fighting.environment.population();
    }

    /** About how much heap a command adds. */
    public static long bytesFor(CombatCommand command) {
        if (command instanceof CombatCommand.SetRelation pair) {
            return Relations.bytesFor(pair.team()) + Relations.bytesFor(pair.other());
        } else if (command instanceof CombatCommand.Shoot shoot) {
            return Projectile.bytesFor(shoot.shot());
        } else if (command instanceof CombatCommand.ApplyEffect) {
            return EffectTable.BYTES_FOR_FIRST;
        }
        return command instanceof CombatCommand.Push ? Pushes.BYTES_EACH : 0;
    }

    @Override
    public Outcome apply(CombatCommand.SetRelation pair) {
        Relations relations = population.teams().relations();
        if (pair.team().equals(pair.other())) {
            String message = RelationRules.ownAlly(pair.team());
            return pair.relation() == Relation.ALLY
                    ? Outcome.DONE
                    : new Outcome.Refused(
                            Outcome.Reason.INVALID, "other: " + message, List.of(new Fault("other", 0, message)));
        }
        if (!relations.hasRoomFor(pair.team(), pair.other())) {
            return conflict("team", "a world's relations can name %,d teams", RelationRules.MOST_TEAMS);
        }
        relations.set(pair.team(), pair.other(), pair.relation());
        return Outcome.DONE;
    }

    @Override
    public Outcome apply(CombatCommand.ApplyEffect order) {
        return withAgent(order.agent(), ref -> {
            if (!fighting.environment.effects().hasRoomFor(ref, order.effect().name())) {
                return conflict(
                        "effect",
                        "agent %d has %d effects, which is the most that one can hold",
                        order.agent(),
                        EffectTable.MOST_PER_AGENT);
            }
            fighting.effects.apply(ref, order.effect(), Objects.requireNonNullElse(order.source(), 0L));
            return population.isAlive(ref)
                    ? Outcome.DONE
                    : new Outcome.Done(
                            List.of(),
                            List.of(new Fault(
                                    "agent", 0, "agent " + order.agent() + " is dead, so it takes no effect")));
        });
    }

    @Override
    public Outcome apply(CombatCommand.RemoveEffect order) {
        return withAgent(order.agent(), ref -> {
            fighting.effects.remove(ref, order.effect());
            return Outcome.DONE;
        });
    }

    @Override
    public Outcome apply(CombatCommand.Shoot order) {
        Long source = order.source();
        return source == null ? fire(order.shot(), Refs.NONE) : withAgent(source, ref -> fire(order.shot(), ref));
    }

    @Override
    public Outcome apply(CombatCommand.Push order) {
        return withAgent(order.agent(), ref -> {
            fighting.pushes.push(ref, order.by(), order.duration());
            return Outcome.DONE;
        });
    }

    /** With no z, it starts at the shooter's eyes and flies level. */
    private Outcome fire(Shot given, long shooter) {
        Environment world = fighting.environment;
        Vec from = given.position();
        Vec velocity = given.velocity();
        double eyes = shooter == Refs.NONE
                ? 0
                : population.z(shooter) + population.type(shooter).eyeHeight();
        Shot shot = given.along(
                world.vec(from.x(), from.y(), from.zOr(eyes)), world.vec(velocity.x(), velocity.y(), velocity.zOr(0)));
        if (shot.speed() < Shot.LEAST_SPEED) {
            String message = "a flat world ignores z, which leaves it no speed";
            return new Outcome.Refused(
                    Outcome.Reason.INVALID, "velocity: " + message, List.of(new Fault("velocity", 0, message)));
        }
        long id = fighting.flights.fire(shot, shooter);
        return id != 0
                ? new Outcome.Done(List.of(id))
                : conflict(
                        "op",
                        "%,d projectiles are in the air, which is the world's max_projectiles",
                        fighting.environment.projectiles().most());
    }

    private Outcome withAgent(long id, LongFunction<Outcome> action) {
        long ref = population.roster().find(id);
        return ref == Refs.NONE
                ? new Outcome.Refused(Outcome.Reason.NOT_FOUND, "there is no agent " + id, List.of())
                : action.apply(ref);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static Outcome conflict(String field, String format, Object... values) {
        String message = String.format(Locale.ROOT, format, values);
        return new Outcome.Refused(Outcome.Reason.CONFLICT, message, List.of(new Fault(field, 0, message)));
    }
}
