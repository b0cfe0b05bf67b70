package dev.throng.engine.module;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Preference;
import dev.throng.engine.tree.ThreatTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Threat implements AgentModule, AgentModule.DamageListener {
    private static final Property<Formula> DECAY = Property.of(
                    "decay", Formula.NOT_NEGATIVE, "0", "What each source's threat loses. At 0 it is forgotten.")
            .in("hit points a second");
    private static final Property<Formula> SWITCH_AT = Property.of(
            "switch_at",
            Formula.number(1, Types.LARGEST),
            "1.1",
            "It turns on another source that has this many times as much.");
    private static final Property<Integer> SIZE = Property.of(
            "size",
            Types.integer(1, 64),
            "8",
            "How many sources it remembers. One more replaces the least, if it has more.");

    static final ModuleType TYPE = new ModuleType(
            "threat",
            ModuleType.Step.SENSE,
            "Damage adds as much threat to its source, unless that is an ally. `perception` makes the top source `ai_target`, seen or not, until it dies or its threat is gone. A source that fails `where` keeps its threat, but is passed over.",
            List.of(DECAY, SWITCH_AT, SIZE, Preference.WHERE),
            Threat::new);

    private final Amount decay;
    private final Amount switchAt;
    private final @Nullable Preference preference;
    private final ThreatTable table;

    private Threat(Blueprint blueprint) {
        decay = blueprint.amount(DECAY);
        switchAt = blueprint.amount(SWITCH_AT);
        preference = Preference.ifGiven(blueprint);
        table = new ThreatTable(blueprint, blueprint.get(SIZE));
        blueprint.context().useThreat(table);
    }

    public ThreatTable table() {
        return table;
    }

    /** It needs no looks but perception's. */
    @Override
    public double interval() {
        return Types.LARGEST;
    }

    @Override
    public void start(Agent agent) {
        table.clear(agent);
        table.setDecay(agent, decay.of(agent));
    }

    @Override
    public void tick(Agent agent) {
        table.setDecay(agent, decay.of(agent));
        table.chooseTop(agent, switchAt.of(agent), preference);
    }

    @Override
    public void damaged(Agent agent, long attacker, double amount) {
        table.add(agent, attacker, amount);
    }
}
