package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.AGENT;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Shape;
import java.util.function.Function;

/** The commands that a batch can hold, one line each. Their fields lie in a class for each subject. */
@SuppressWarnings("ImmutableEnumChecker") // Shapes and builders never change.
enum Op {
    SPAWN(AgentOps.SPAWN_SHAPE, AgentOps::spawn),
    UPDATE(AgentOps.UPDATE_SHAPE.with(AGENT), fields -> AgentOps.update(fields.get(AGENT), fields)),
    DAMAGE(HealthOps.AMOUNT_SHAPE.with(AGENT), fields -> HealthOps.damage(fields.get(AGENT), fields)),
    AREA_DAMAGE(HealthOps.AREA_SHAPE, HealthOps::areaDamage),
    HEAL(HealthOps.AMOUNT_SHAPE.with(AGENT), fields -> HealthOps.heal(fields.get(AGENT), fields)),
    APPLY_EFFECT(CombatOps.APPLY_SHAPE, CombatOps::applyEffect),
    REMOVE_EFFECT(CombatOps.REMOVE_SHAPE, CombatOps::removeEffect),
    SHOOT(CombatOps.SHOOT_SHAPE, CombatOps::shoot),
    PUSH(CombatOps.PUSH_SHAPE, CombatOps::push),
    SET_RELATION(CombatOps.RELATION_SHAPE, CombatOps::setRelation),
    ADD_THREAT(AttentionOps.THREAT_SHAPE, AttentionOps::addThreat),
    NOISE(AttentionOps.NOISE_SHAPE, AttentionOps::noise),
    DESPAWN(Shape.of(AGENT), fields -> new Command.Despawn(fields.get(AGENT))),
    COMPLETE_TASK(TaskOps.COMPLETE_SHAPE, TaskOps::completeTask),
    SET_OBSTACLE(LevelOps.OBSTACLE_SHAPE, LevelOps::setObstacle),
    REMOVE_OBSTACLE(Shape.of(LevelOps.OBSTACLE), fields -> new Command.RemoveObstacle(fields.get(LevelOps.OBSTACLE))),
    SET_LINK(LevelOps.LINK_SHAPE, LevelOps::setLink);

    final Shape shape;
    final Function<Fields, Command> build;

    Op(Shape shape, Function<Fields, Command> build) {
        this.shape = shape;
        this.build = build;
    }
}
