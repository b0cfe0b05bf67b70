package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Computed;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.Words;
import dev.throng.engine.module.ModuleType.Output;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Timer;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.stream.Stream;

final class StateMachine implements AgentModule, AgentModule.Shown {
    private static final Property<State> INITIAL_STATE = Property.of(
            "initial_state",
            Types.choice(State.class),
            "idle",
            "Where it starts. With `patrol`, that is also where it comes to rest.");
    private static final Property<Formula> ALERT_DURATION =
            Common.seconds("alert_duration", "1", "From first sighting to the chase.");
    private static final Property<Formula> SEARCH_DURATION =
            Common.seconds("search_duration", "5", "How long it looks for a lost target.");
    private static final Property<Formula> RETREAT_MIN = Common.seconds("retreat_min", "3", "The shortest retreat.");
    private static final Property<Formula> LOW_HEALTH = Property.of(
            "low_health",
            Formula.FRACTION,
            "0.25",
            "The share of full health at or below which it retreats; 0 for never.");
    private static final Property<Formula> TRANSITION_CD =
            Common.seconds("transition_cd", "0.1", "The least time between two changes. Death ignores it.");

    static final ModuleType TYPE = new ModuleType(
            "state_machine",
            ModuleType.Step.BEFORE_TREE,
            "Chooses, by priority: `dead`; `retreat` on low health or no ammo; `attack` with a target in range and in the clear; `alert` at first sight, then `chase`; `search` for a lost target; `idle`. Writes `ai_state`, `ai_prev_state`, `ai_state_time`, `ai_alert_level`, `ai_attack_requested`, `ai_reload_requested` and `ai_move_target`.",
            List.of(INITIAL_STATE, ALERT_DURATION, SEARCH_DURATION, RETREAT_MIN, LOW_HEALTH, TRANSITION_CD),
            StateMachine::new,
            layout -> variables(new StateSlots(layout)));

    private final StateSlots slots;
    private final State initial;
    private final State rest;
    private final Amount alertDuration;
    private final Amount searchDuration;
    private final Amount retreatMin;
    private final Amount lowHealth;
    private final Amount transitionCooldown;
    private final Timer stay;
    private final Timer settle;

    private StateMachine(Blueprint blueprint) {
        slots = new StateSlots(blueprint.context().layout());
        initial = blueprint.get(INITIAL_STATE);
        rest = initial == State.PATROL ? State.PATROL : State.IDLE;
        alertDuration = blueprint.amount(ALERT_DURATION);
        searchDuration = blueprint.amount(SEARCH_DURATION);
        retreatMin = blueprint.amount(RETREAT_MIN);
        lowHealth = blueprint.amount(LOW_HEALTH);
        transitionCooldown = blueprint.amount(TRANSITION_CD);
        stay = new Timer(blueprint, "stay");
        settle = new Timer(blueprint, "settle");
        if (initial == State.DEAD) {
            blueprint.error(INITIAL_STATE, "an agent cannot start dead by its state; spawn it with hp: 0");
        }
    }

    private static List<Output> variables(StateSlots slots) {
        Datum idle = new Datum.Text(State.IDLE.word());
        Datum zero = new Datum.Num(0);
        List<String> words = Stream.of(State.values()).map(State::word).toList();
        return List.of(
                new Output(
                        "ai_state", new Words(words, agent -> slots.state(agent).ordinal()), idle),
                new Output(
                        "ai_prev_state",
                        new Words(words, agent -> slots.previous(agent).ordinal()),
                        idle),
                new Output(
                        "ai_state_time",
                        Computed.number(agent -> agent.clock().seconds(slots.ticksInState(agent))),
                        zero),
                new Output(
                        "ai_alert_level",
                        Computed.number(agent -> slots.state(agent).alertLevel()),
                        zero),
                new Output(
                        "ai_attack_requested", Computed.bool(agent -> slots.state(agent) == State.ATTACK), Datum.FALSE),
                new Output(
                        "ai_reload_requested",
                        Computed.bool(agent -> !agent.isDead() && !agent.getFlag(Slots.HAS_AMMO)),
                        Datum.FALSE),
                new Output("ai_move_target", Computed.vector(slots::moveTarget), Datum.NULL));
    }

    @Override
    public void show(Agent agent, Appearance out) {
        out.state = (agent.isDead() ? State.DEAD : slots.state(agent)).word();
    }

    @Override
    public void start(Agent agent) {
        settle.clear(agent);
        enter(agent, initial, initial);
    }

    @Override
    public void tick(Agent agent) {
        State state = slots.state(agent);
        State next = agent.isDead() ? State.DEAD : settle.isOver(agent) ? next(agent, state) : state;
        if (next != state) {
            agent.sleep().forgo();
            enter(agent, state, next);
            settle.start(agent, transitionCooldown.of(agent));
        }
    }

    private State next(Agent agent, State state) {
        boolean mustStay = !stay.isOver(agent);
        if (!agent.getFlag(Slots.HAS_AMMO) || isWeak(agent) || (state == State.RETREAT && mustStay)) {
            return State.RETREAT;
        }
        boolean atRest = state == State.IDLE || state == State.PATROL;
        if (agent.getFlag(Slots.CAN_SEE)) {
            if (agent.getFlag(Slots.IN_ATTACK_RANGE) && agent.getFlag(Slots.LINE_OF_SIGHT)) {
                return State.ATTACK;
            }
            return atRest || (state == State.ALERT && mustStay) ? State.ALERT : State.CHASE;
        }
        if (state == State.SEARCH) {
            return mustStay ? State.SEARCH : rest;
        }
        return atRest || state == State.RETREAT ? rest : State.SEARCH;
    }

    private boolean isWeak(Agent agent) {
        return agent.population().hp(agent.ref())
                <= lowHealth.of(agent) * agent.population().maxHp(agent.ref());
    }

    private void enter(Agent agent, State from, State to) {
        slots.change(agent, from, to);
        switch (to) {
            case ALERT -> stay.start(agent, alertDuration.of(agent));
            case SEARCH -> stay.start(agent, searchDuration.of(agent));
            case RETREAT -> stay.start(agent, retreatMin.of(agent));
            default -> stay.clear(agent);
        }
    }
}
