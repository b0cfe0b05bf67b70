package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.AGENT;
import static dev.throng.engine.command.CommonFields.SOURCE;

import dev.throng.engine.agent.combat.EffectProperties;
import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.agent.combat.ShotProperties;
import dev.throng.engine.agent.combat.StatusEffect;
import dev.throng.engine.agent.team.Relation;
import dev.throng.engine.agent.team.Teams;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;

/** The ops for relations, status effects, projectiles and pushes. */
final class CombatOps {
    private static final Property<String> TEAM = Property.required("team", Teams.NAME, "One of the two teams.");
    private static final Property<String> OTHER = Property.required("other", Teams.NAME, "The other.");
    private static final Property<Relation> RELATION =
            Property.required("relation", Relation.TYPE, "How they stand to each other, both ways.");

    private static final EffectProperties<Double> EFFECT = new EffectProperties<>(Types::number);

    private static final ShotProperties<Double> SHOT = new ShotProperties<>(Types::number);
    private static final Property<Long> SHOOTER = Property.optional(
            "source", CommonFields.ID, "The id of the shooter, whose hostiles it hits. With none it hits anybody.");
    private static final Property<Vec> POSITION = Property.required("position", Geometry.PLACE, "Where it starts.");
    private static final Property<Vec> VELOCITY = Property.required(
                    "velocity",
                    Geometry.PLACE.<Vec>then(
                            (velocity, value, faults) -> velocity.distanceTo(Vec.ZERO) >= Shot.LEAST_SPEED
                                    ? velocity
                                    : faults.expected("a speed of at least " + Types.spell(Shot.LEAST_SPEED), value)),
                    "Its direction and speed.")
            .in("world units a second");

    private static final Property<Vec> BY =
            Property.required("by", Geometry.PLACE, "How far, and which way. Walls stop it.");
    private static final Property<Double> PUSH_DURATION = Property.of(
                    "duration", Types.NOT_NEGATIVE, "0.2", "How long the slide takes; at least one tick.")
            .in("seconds");

    static final Shape RELATION_SHAPE = Shape.of(TEAM, OTHER, RELATION);
    static final Shape APPLY_SHAPE = new Shape(EFFECT.all()).with(SOURCE).with(AGENT);
    static final Shape REMOVE_SHAPE = Shape.of(AGENT, EffectProperties.ENDED);
    static final Shape SHOOT_SHAPE =
            new Shape(SHOT.all()).with(VELOCITY).with(POSITION).with(SHOOTER);
    static final Shape PUSH_SHAPE = Shape.of(AGENT, BY, PUSH_DURATION);

    private CombatOps() {}

    static Command setRelation(Fields fields) {
        return new CombatCommand.SetRelation(fields.get(TEAM), fields.get(OTHER), fields.get(RELATION));
    }

    static Command applyEffect(Fields fields) {
        StatusEffect effect = new StatusEffect(
                fields.get(EffectProperties.NAME),
                fields.find(EFFECT.duration),
                fields.get(EFFECT.damagePerSecond),
                fields.get(EFFECT.healPerSecond),
                fields.get(EFFECT.speedScale),
                fields.get(EFFECT.damageTakenScale),
                fields.get(EffectProperties.STUN),
                fields.get(EffectProperties.MAX_STACKS));
        return new CombatCommand.ApplyEffect(fields.get(AGENT), effect, fields.find(SOURCE));
    }

    static Command removeEffect(Fields fields) {
        return new CombatCommand.RemoveEffect(fields.get(AGENT), fields.find(EffectProperties.ENDED));
    }

    static Command shoot(Fields fields) {
        Shot shot = new Shot(
                fields.get(POSITION),
                fields.get(VELOCITY),
                fields.get(SHOT.range),
                fields.get(SHOT.amount),
                fields.get(SHOT.hitRadius),
                fields.get(ShotProperties.PIERCE),
                fields.find(ShotProperties.KIND));
        return new CombatCommand.Shoot(shot, fields.find(SHOOTER));
    }

    static Command push(Fields fields) {
        return new CombatCommand.Push(fields.get(AGENT), fields.get(BY), fields.get(PUSH_DURATION));
    }
}
