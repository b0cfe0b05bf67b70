package dev.throng.engine.module;

import dev.throng.engine.agent.Slots;
import dev.throng.engine.expression.BuiltIns;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.expression.SlotVariable;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Words;
import dev.throng.engine.state.Layout;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The {@code ai_*} variables that modules write. Without its module, each is a constant. */
public final class ModuleVariables {
    private final BuiltIns builtIns = new BuiltIns();
    private final Set<String> present;

    private ModuleVariables(Set<String> present) {
        this.present = present;
    }

    /** The built-in variables of an archetype that has these modules. */
    public static BuiltIns of(Set<String> modules, Layout layout) {
        ModuleVariables variables = new ModuleVariables(modules);
        variables.definePerception();
        // Without the module its slots must not take room in the real layout.
        variables.defineStateMachine(
                new StateSlots(modules.contains(StateMachine.TYPE.name()) ? layout : new Layout()));
        variables.define(
                Combat.TYPE,
                "ai_in_attack_range",
                new SlotVariable(ValueType.BOOL, Slots.IN_ATTACK_RANGE),
                Datum.FALSE);
        return variables.builtIns;
    }

    private void definePerception() {
        ModuleType module = Perception.TYPE;
        define(module, "ai_can_see", new SlotVariable(ValueType.BOOL, Slots.CAN_SEE), Datum.FALSE);
        define(module, "ai_has_line_of_sight", new SlotVariable(ValueType.BOOL, Slots.LINE_OF_SIGHT), Datum.FALSE);
        define(
                module,
                "ai_dist",
                new SlotVariable(ValueType.NUMBER, Slots.DISTANCE),
                new Datum.Num(Senses.NO_DISTANCE));
        define(module, "ai_target", new SlotVariable(ValueType.AGENT, Slots.TARGET), Datum.NULL);
        define(module, "ai_target_pos", Computed.vector(Senses::targetPosition), Datum.NULL);
        define(module, "ai_last_seen_pos", new SlotVariable(ValueType.VECTOR, Slots.LAST_SEEN), Datum.NULL);
    }

    private void defineStateMachine(StateSlots slots) {
        ModuleType module = StateMachine.TYPE;
        Datum idle = new Datum.Text(State.IDLE.word());
        Datum zero = new Datum.Num(0);
        List<String> words = Stream.of(State.values()).map(State::word).toList();
        define(module, "ai_state", new Words(words, agent -> slots.state(agent).ordinal()), idle);
        define(
                module,
                "ai_prev_state",
                new Words(words, agent -> slots.previous(agent).ordinal()),
                idle);
        define(
                module,
                "ai_state_time",
                Computed.number(agent -> agent.clock().seconds(slots.ticksInState(agent))),
                zero);
        define(
                module,
                "ai_alert_level",
                Computed.number(agent -> slots.state(agent).alertLevel()),
                zero);
        define(module, "ai_attack_requested", Computed.bool(agent -> slots.state(agent) == State.ATTACK), Datum.FALSE);
        define(
                module,
                "ai_reload_requested",
                Computed.bool(agent -> !agent.isDead() && !agent.getFlag(Slots.HAS_AMMO)),
                Datum.FALSE);
        define(module, "ai_move_target", Computed.vector(slots::moveTarget), Datum.NULL);
    }

    private void define(ModuleType module, String name, Expression live, Datum otherwise) {
        if (present.contains(module.name())) {
            builtIns.define(name, live);
        } else {
            builtIns.defineAbsent(name, new Constant(live.type(), otherwise), module.name());
        }
    }
}
