package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Sight;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.SlotVariable;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.module.ModuleType.Output;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Preference;
import dev.throng.engine.tree.ThreatTable;
import dev.throng.engine.tree.Timer;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Perception implements AgentModule, AgentModule.Upkeep, AgentModule.DormancyListener {
    private static final Property<Formula> TARGET = Property.optional(
            "target",
            Formula.AGENT,
            "A variable that overrides the choice while it holds a living agent, as a taunt does.");
    private static final Property<Formula> VIEW_DISTANCE =
            Common.distance("view_distance", "12", "How far it sees, inclusive.");
    private static final Property<Formula> AGGRO_RADIUS =
            Common.distance("aggro_radius", "2.5", "This near, it sees whatever the cone and the walls.");
    private static final Property<Boolean> USE_FOV =
            Common.flag("use_fov", true, "See only within a cone centred on its facing.");
    private static final Property<Formula> FOV_ANGLE = Property.of(
                    "fov_angle", Formula.number(0, 360), "90", "The whole cone.")
            .in("degrees");
    private static final Property<Boolean> USE_RAYCAST = Common.flag("use_raycast", true, "Let walls block its sight.");
    private static final Property<Formula> MEMORY_DURATION =
            Common.seconds("memory_duration", "3", "How long `ai_target` stays set once it is out of sight.");
    private static final Property<Double> INTERVAL = Property.of(
                    "perception_interval",
                    Types.NOT_NEGATIVE,
                    "0",
                    "From one look to the next; 0 is every tick. Agents take turns.")
            .in("seconds");

    public static final ModuleType TYPE = new ModuleType(
            "perception",
            ModuleType.Step.SENSE,
            "Picks a living hostile that it can see and that passes `where`: the first by `order_by`, else the nearest. It keeps that one until another is clearly better. Its `target`, and then the top `threat`, come before those. Writes `ai_can_see`, `ai_has_line_of_sight`, `ai_dist`, `ai_target`, `ai_target_pos` and `ai_last_seen_pos`.",
            List.of(
                    TARGET,
                    Preference.WHERE,
                    Preference.ORDER_BY,
                    VIEW_DISTANCE,
                    AGGRO_RADIUS,
                    USE_FOV,
                    FOV_ANGLE,
                    USE_RAYCAST,
                    MEMORY_DURATION,
                    INTERVAL),
            Perception::new,
            layout -> variables());

    /** The share of its target's distance or rank by which another must beat it. */
    private static final double SWITCH_MARGIN = 0.2;

    private final @Nullable Expression taunt;
    private final @Nullable Preference preference;
    private final @Nullable ThreatTable threat;
    private final Amount viewDistance;
    private final Amount aggroRadius;
    private final Amount cone;
    private final boolean wallsBlock;
    private final Amount memoryDuration;
    private final double interval;
    private final Timer memory;

    private Perception(Blueprint blueprint) {
        taunt = blueprint.optionalExpression(TARGET, null);
        preference = Preference.ifGiven(blueprint);
        threat = blueprint.context().threat();
        viewDistance = blueprint.amount(VIEW_DISTANCE);
        aggroRadius = blueprint.amount(AGGRO_RADIUS);
        Amount angle = blueprint.amount(FOV_ANGLE);
        cone = blueprint.get(USE_FOV) ? angle : Amount.of(360);
        wallsBlock = blueprint.get(USE_RAYCAST);
        memoryDuration = blueprint.amount(MEMORY_DURATION);
        interval = blueprint.get(INTERVAL);
        memory = new Timer(blueprint, "memory");
    }

    private static List<Output> variables() {
        return List.of(
                new Output("ai_can_see", new SlotVariable(ValueType.BOOL, Slots.CAN_SEE), Datum.FALSE),
                new Output("ai_has_line_of_sight", new SlotVariable(ValueType.BOOL, Slots.LINE_OF_SIGHT), Datum.FALSE),
                new Output(
                        "ai_dist",
                        new SlotVariable(ValueType.NUMBER, Slots.DISTANCE),
                        new Datum.Num(Senses.NO_DISTANCE)),
                new Output("ai_target", new SlotVariable(ValueType.AGENT, Slots.TARGET), Datum.NULL),
                new Output("ai_target_pos", Computed.vector(Senses::targetPosition), Datum.NULL),
                new Output("ai_last_seen_pos", new SlotVariable(ValueType.VECTOR, Slots.LAST_SEEN), Datum.NULL));
    }

    @Override
    public double interval() {
        return interval;
    }

    public double viewDistance(Agent agent) {
        return viewDistance.of(agent);
    }

    public double aggroRadius(Agent agent) {
        return aggroRadius.of(agent);
    }

    public double coneDegrees(Agent agent) {
        return cone.of(agent);
    }

    @Override
    public void tick(Agent agent) {
        long target = agent.getLong(Slots.TARGET);
        double distance = agent.getDouble(Slots.DISTANCE);
        boolean saw = agent.getFlag(Slots.CAN_SEE);
        boolean hadLine = agent.getFlag(Slots.LINE_OF_SIGHT);
        try {
            look(agent);
        } finally {
            if (target != agent.getLong(Slots.TARGET)
                    || distance != agent.getDouble(Slots.DISTANCE)
                    || saw != agent.getFlag(Slots.CAN_SEE)
                    || hadLine != agent.getFlag(Slots.LINE_OF_SIGHT)) {
                agent.population().sleepers().wake(agent.ref());
            }
        }
    }

    private void look(Agent agent) {
        Sight sight = agent.sight();
        double aggro = aggroRadius.of(agent);
        sight.focus(viewDistance.of(agent), aggro, cone.of(agent), wallsBlock);
        long forced = forcedTarget(agent);
        boolean isTaunted = forced != Refs.NONE;
        long seen = !isTaunted ? choose(agent, sight) : sight.sees(forced) ? forced : Refs.NONE;
        if (seen != Refs.NONE) {
            track(agent, seen, true);
            agent.setFlag(Slots.LINE_OF_SIGHT, isUnblocked(agent, seen, agent.getDouble(Slots.DISTANCE) > aggro));
            notePlace(agent, seen);
            memory.start(agent, memoryDuration.of(agent));
            return;
        }
        if (isTaunted && forced != agent.getLong(Slots.TARGET)) {
            // The taunt gives its place away, once. Otherwise a search would lead to the target before it.
            notePlace(agent, forced);
        }
        long known = isTaunted ? forced : agent.getLong(Slots.TARGET);
        if (isTaunted || remembers(agent, known)) {
            track(agent, known, false);
            agent.setFlag(
                    Slots.LINE_OF_SIGHT,
                    agent.getDouble(Slots.DISTANCE) <= viewDistance.of(agent) && isUnblocked(agent, known, false));
        } else {
            Senses.loseTarget(agent);
        }
    }

    /** Keeps a target that is in sight until another is clearly better, so that it does not dither between two. */
    private long choose(Agent agent, Sight sight) {
        long best = sight.bestHostile(preference);
        long present = agent.getLong(Slots.TARGET);
        boolean keeps = best != present
                && best != Refs.NONE
                && qualifies(agent, present)
                && !isClearlyBetter(agent, best, present)
                && sight.sees(present);
        return keeps ? present : best;
    }

    private boolean isClearlyBetter(Agent agent, long other, long present) {
        if (preference != null && preference.isOrdered()) {
            double held = preference.rank(agent, present);
            double rank = preference.rank(agent, other);
            if (rank != held) {
                return Double.isNaN(held) || rank < held - SWITCH_MARGIN * Math.abs(held);
            }
        }
        double distance = agent.distanceTo(present);
        return agent.distanceTo(other)
                < distance - Math.max(SWITCH_MARGIN * distance, agent.type().radius());
    }

    /** A target that dies between two looks is dropped at once. */
    @Override
    public void keepUp(Agent agent) {
        long target = agent.getLong(Slots.TARGET);
        if (target == Refs.NONE
                ? agent.getDouble(Slots.DISTANCE) != Senses.NO_DISTANCE
                : !agent.population().isAlive(target)) {
            Senses.loseTarget(agent);
        } else {
            agent.sleep().watchLife(target);
        }
    }

    /** It may act before its next look, which decides whether it still remembers its target. */
    @Override
    public void fellDormant(Agent agent) {
        long target = agent.getLong(Slots.TARGET);
        Senses.loseTarget(agent);
        agent.setLong(Slots.TARGET, target);
    }

    /** The taunt, else the top threat, which has just been chosen from the living. */
    private long forcedTarget(Agent agent) {
        long taunter = taunt == null ? Refs.NONE : taunt.agent(agent);
        if (agent.population().isAlive(taunter) && taunter != agent.ref()) {
            return taunter;
        }
        return threat == null ? Refs.NONE : agent.population().current(threat.top(agent));
    }

    private boolean remembers(Agent agent, long target) {
        return !memory.isOver(agent) && qualifies(agent, target);
    }

    private boolean qualifies(Agent agent, long target) {
        return agent.population().isAlive(target)
                && agent.environment().relation(agent.ref(), target) == Relation.HOSTILE
                && (preference == null || preference.accepts(agent, target));
    }

    private static void notePlace(Agent agent, long target) {
        if (!Senses.lastSawAt(agent, target)) {
            agent.population().sleepers().wake(agent.ref());
        }
        Population others = agent.population();
        agent.setVector(Slots.LAST_SEEN, others.x(target), others.y(target), others.z(target));
    }

    private static void track(Agent agent, long target, boolean inSight) {
        agent.setLong(Slots.TARGET, target);
        agent.setDouble(Slots.DISTANCE, agent.distanceTo(target));
        agent.setFlag(Slots.CAN_SEE, inSight);
    }

    /** Trees attack on this, so glass counts too. */
    private boolean isUnblocked(Agent agent, long other, boolean isKnownVisible) {
        Population others = agent.population();
        return !wallsBlock
                || ((isKnownVisible || agent.hasClearLineTo(other))
                        && agent.canStrikeSeen(others.x(other), others.y(other), others.z(other)));
    }
}
