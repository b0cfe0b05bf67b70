package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.CooldownVariable;
import dev.throng.engine.expression.Declaration;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public final class Cooldown extends Decorator implements Node.LetsSleep {
    private static final Property<Formula> DURATION =
            Common.seconds("duration", "10", "How long it stays shut. It is read when the cooldown starts.");
    private static final Property<Boolean> START_COOLED =
            Common.flag("start_cooled", false, "Start the cooldown when the agent spawns.");
    private static final Property<Boolean> TRIGGER_ON_FAILURE =
            Common.flag("trigger_on_failure", false, "Start the cooldown when the child fails, too.");
    private static final Property<Boolean> PROCESS_PAUSE =
            Common.flag("process_pause", false, "Count on while the world is paused.");
    private static final Property<String> STATE_VAR = Property.optional(
            "cooldown_state_var",
            new Type<>(
                    "variable",
                    Types.TEXT.schema(),
                    (value, faults) -> value instanceof Value.Scalar scalar
                                    && scalar.text().isEmpty()
                            ? null
                            : Declaration.NAME.read(value, faults)),
            "A bool variable that is true while it is shut. Cooldowns that name the same one share it. Writing false opens it; writing true holds it shut.");

    public static final NodeType TYPE = NodeType.of(
                    "cooldown",
                    Group.DECORATOR,
                    Cooldown::new,
                    "Gives its child's result, and once the child has succeeded, fails for a time without running it. An aborted child starts no cooldown; a child that is running when a shared cooldown starts is aborted.")
            .with(DURATION, START_COOLED, TRIGGER_ON_FAILURE, PROCESS_PAUSE, STATE_VAR)
            .writing((fields, scope) ->
                    Optional.ofNullable(fields.find(STATE_VAR)).ifPresent(scope::announceCooldown));

    static final String DEADLINE = "deadline";

    private final Amount duration;
    private final boolean startCooled;
    private final boolean triggerOnFailure;
    private final boolean processPause;
    private final CooldownVariable shut;

    private Cooldown(Blueprint blueprint) {
        super(blueprint);
        duration = blueprint.amount(DURATION);
        startCooled = blueprint.get(START_COOLED);
        triggerOnFailure = blueprint.get(TRIGGER_ON_FAILURE);
        processPause = blueprint.get(PROCESS_PAUSE);
        shut = stateOf(blueprint);
        if (!triggerOnFailure && !child.canSucceed()) {
            blueprint.warn("the child never succeeds (a looping animation never does), so this cooldown never starts");
        }
    }

    private static CooldownVariable stateOf(Blueprint blueprint) {
        if (blueprint.fields().has(STATE_VAR)) {
            Variable named = blueprint.variable(STATE_VAR, ValueType.ANY);
            if (named instanceof CooldownVariable shared) {
                return shared;
            }
            blueprint.error(STATE_VAR, "a cooldown's state needs a bool variable that is not built in");
        }
        return new CooldownVariable(blueprint.reserve(DEADLINE, Slot.Content.LONG));
    }

    @Override
    protected void setUp(Agent agent) {
        if (startCooled) {
            shut.trigger(agent, duration.of(agent), processPause);
        }
    }

    @Override
    protected Status tick(Agent agent) {
        if (shut.isTrue(agent)) {
            child.abort(agent);
            return Status.FAILURE;
        }
        Status status = child.run(agent);
        if (status == Status.SUCCESS || (status == Status.FAILURE && triggerOnFailure)) {
            shut.trigger(agent, duration.of(agent), processPause);
        }
        return status;
    }

    @Override
    protected @Nullable Double remaining(Agent agent) {
        return shut.remaining(agent);
    }
}
