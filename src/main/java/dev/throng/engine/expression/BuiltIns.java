package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.document.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables that an archetype has without declaring them. All are read-only but {@link #HAS_AMMO}. */
public final class BuiltIns {
    public static final String HAS_AMMO = "ai_has_ammo";

    private final Map<String, Expression> variables = new TreeMap<>();
    private final Map<String, String> absentModules = new HashMap<>();

    private final Map<String, Supplier<Expression>> offered = new TreeMap<>();
    private final Map<String, Expression> taken = new TreeMap<>();
    private boolean readsMotion;

    /** Those that are computed, but only from what wakes the agent when it changes. */
    private final Set<Expression> steady = new HashSet<>();

    private int unsteadyReads;
    private final Expression isDead = new SlotVariable(ValueType.BOOL, Slots.DEAD);
    private int deathTests;

    public BuiltIns() {
        Expression tookDamage = new SlotVariable(ValueType.BOOL, Slots.TOOK_DAMAGE);
        defineSteady("self", Computed.agent(agent -> {
            agent.sleep().watch(agent.ref());
            return agent.ref();
        }));
        defineSteady("ai_hp", Computed.number(agent -> agent.others().hp(agent.ref())));
        defineSteady("ai_hp_max", Computed.number(agent -> agent.others().maxHp(agent.ref())));
        define("ai_took_damage", tookDamage);
        define("ai_recent_damage", tookDamage);
        define("ai_is_dead", isDead);
        define("ai_is_moving", new SlotVariable(ValueType.BOOL, Slots.MOVING));
        define("ai_last_attacker", new SlotVariable(ValueType.AGENT, Slots.LAST_ATTACKER));
        define("ai_facing", Computed.number(Agent::facing));
        define(HAS_AMMO, new SlotVariable(ValueType.BOOL, Slots.HAS_AMMO));
    }

    public void define(String name, Expression value) {
        variables.put(name, value);
    }

    /** Defines a variable of a module that the archetype lacks. It never changes, so using it earns a warning. */
    public void defineAbsent(String name, Expression value, String module) {
        define(name, value);
        absentModules.put(name, module);
    }

    /**
     * Offers a variable that is made when it is first read, and only where the name is not the user's own.
     *
     * @param absentModule the module that the archetype lacks for it to change, if any
     */
    public void offer(String name, @Nullable String absentModule, Supplier<Expression> make) {
        offered.put(name, make);
        if (absentModule != null) {
            absentModules.put(name, absentModule);
        }
    }

    /** Has an expression that reads this name fail with a reason, unless the name is defined. */
    public void withhold(String name, String reason) {
        if (find(name) == null) {
            offered.put(name, () -> {
                throw new CompileException(Spelling.quote(name) + " " + reason);
            });
        }
    }

    /** Whether an expression has asked for an agent's facing or velocity. */
    public boolean readsMotion() {
        return readsMotion;
    }

    /** Leaves out those that are only offered. */
    public @Nullable Expression find(String name) {
        return variables.get(name);
    }

    /** Those that can change in this archetype, by name. */
    public Map<String, Expression> live() {
        Map<String, Expression> live = new TreeMap<>(variables);
        live.putAll(taken);
        live.keySet().removeAll(absentModules.keySet());
        return live;
    }

    Set<String> names() {
        Set<String> names = new LinkedHashSet<>(variables.keySet());
        names.addAll(offered.keySet());
        return names;
    }

    /** Makes the variable if it is only offered. */
    public @Nullable Expression findOrTake(String name) {
        Supplier<Expression> make = offered.get(name);
        return make == null ? find(name) : taken.computeIfAbsent(name, unused -> make.get());
    }

    void noteCall(String function) {
        readsMotion |= Functions.readsMotion(function);
        unsteadyReads += Functions.isSteady(function) ? 0 : 1;
    }

    /** How often the archetype's formulas, so far, ask whether their own agent has died. */
    public int deathTests() {
        return deathTests;
    }

    void noteDeathTest() {
        deathTests++;
    }

    void noteRead(Expression variable) {
        deathTests += variable.equals(isDead) ? 1 : 0;
        unsteadyReads +=
                variable instanceof Variable || variable instanceof Constant || steady.contains(variable) ? 0 : 1;
    }

    int unsteadyReads() {
        return unsteadyReads;
    }

    private void defineSteady(String name, Expression value) {
        define(name, value);
        steady.add(value);
    }

    @Nullable
    String absentModuleOf(String name, Expression found) {
        boolean isUsersOwn = offered.containsKey(name) && !found.equals(taken.get(name));
        return isUsersOwn ? null : absentModules.get(name);
    }
}
