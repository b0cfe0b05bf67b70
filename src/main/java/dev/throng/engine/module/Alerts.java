package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.BuiltIns;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.expression.SlotVariable;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import dev.throng.engine.value.Datum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to an agent since its tree last ran: {@code ai_heard}, with {@code ai_heard_pos}, and
 * {@code ai_damage_taken}. Each takes room only in the rows of an archetype that reads or publishes it.
 */
public final class Alerts implements AgentModule.DamageListener {
    public static final List<String> NAMES = List.of("ai_damage_taken", "ai_heard", "ai_heard_pos");

    private static final String HEARD = "alerts/heard";
    private static final String HEARD_AT = "alerts/heard_at";
    private static final String DAMAGE = "alerts/damage_taken";
    private static final int UNUSED = -1;

    private final int heardSlot;
    private final int damageSlot;
    private final @Nullable Variable heardAt;

    private Alerts(Layout layout) {
        heardSlot = offsetOf(layout, HEARD);
        damageSlot = offsetOf(layout, DAMAGE);
        int place = offsetOf(layout, HEARD_AT + "/x");
        heardAt = place == UNUSED ? null : new SlotVariable(ValueType.VECTOR, place);
    }

    static void define(BuiltIns builtIns, Layout layout, boolean perceives) {
        builtIns.defineOnDemand("ai_damage_taken", () -> SlotVariable.reserve(layout, DAMAGE, ValueType.NUMBER));
        if (perceives) {
            builtIns.defineOnDemand("ai_heard", () -> SlotVariable.reserve(layout, HEARD, ValueType.BOOL));
            builtIns.defineOnDemand("ai_heard_pos", () -> SlotVariable.reserve(layout, HEARD_AT, ValueType.VECTOR));
        } else {
            builtIns.defineAbsent("ai_heard", Constant.of(Datum.FALSE), Perception.TYPE.name());
            builtIns.defineAbsent("ai_heard_pos", new Constant(ValueType.VECTOR, Datum.NULL), Perception.TYPE.name());
        }
    }

    /** Null for an archetype that reads none of them. */
    public static @Nullable Alerts of(Layout layout) {
        Alerts alerts = new Alerts(layout);
        return alerts.listens() || alerts.damageSlot != UNUSED ? alerts : null;
    }

    public boolean listens() {
        return heardSlot != UNUSED || heardAt != null;
    }

    public void hear(Agent agent, Datum place) {
        if (!agent.isDead()) {
            setHeard(agent, true, place);
        }
    }

    @Override
    public void damaged(Agent agent, long attacker, double amount) {
        if (damageSlot != UNUSED) {
            agent.setDouble(damageSlot, Math.min(Types.LARGEST, agent.getDouble(damageSlot) + amount));
        }
    }

    /** Whether there is anything to {@link #expire}. */
    public boolean arePending(Agent agent) {
        return (heardSlot != UNUSED && agent.getFlag(heardSlot))
                || (damageSlot != UNUSED && agent.getDouble(damageSlot) != 0);
    }

    /** The tree has had its turn. The place of the last noise stays, for a search. */
    public void expire(Agent agent) {
        if (heardSlot != UNUSED) {
            agent.setFlag(heardSlot, false);
        }
        if (damageSlot != UNUSED) {
            agent.setDouble(damageSlot, 0);
        }
    }

    public void forgetNoise(Agent agent) {
        setHeard(agent, false, Datum.NULL);
    }

    private void setHeard(Agent agent, boolean heard, Datum place) {
        if (heardSlot != UNUSED) {
            agent.setFlag(heardSlot, heard);
        }
        if (heardAt != null) {
            heardAt.write(agent, place);
        }
    }

    private static int offsetOf(Layout layout, String key) {
        Slot slot = layout.find(key);
        return slot == null ? UNUSED : slot.offset();
    }
}
