package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Types;
import dev.throng.engine.state.Slot;
import dev.throng.engine.team.Relation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who has angered an agent and how much, in its row. An entry is vacant when its amount is 0 or its source is not alive.
 * Decay is worked out from the time that has passed, so it runs on whether or not the agent does.
 */
public final class ThreatTable {
    /** An entry as a debugger shows it. {@code top} marks the one that the agent has turned on. */
    public record ThreatView(long source, double amount, boolean top) {}

    /** What is left of an amount that has decayed in many steps. */
    private static final double NOISE = 1e-9;

    private final int[] sources;
    private final int[] amounts;
    private final int topSlot;
    private final int decaySlot;
    /** The tick up to which the amounts have decayed. */
    private final int asOfSlot;

    public ThreatTable(Blueprint blueprint, int size) {
        sources = new int[size];
        amounts = new int[size];
        for (int i = 0; i < size; i++) {
            sources[i] = blueprint.reserve("source/" + i, Slot.Content.AGENT);
            amounts[i] = blueprint.reserve("amount/" + i, Slot.Content.DOUBLE);
        }
        topSlot = blueprint.reserve("top", Slot.Content.AGENT);
        decaySlot = blueprint.reserve("decay", Slot.Content.DOUBLE);
        asOfSlot = blueprint.reserve("as_of", Slot.Content.LONG);
    }

    /** As of the last {@link #chooseTop}; {@link Refs#NONE} with no threat. */
    public long top(Agent agent) {
        return agent.getLong(topSlot);
    }

    /** Sets how much each entry loses a second from here on. */
    public void setDecay(Agent agent, double perSecond) {
        decay(agent);
        agent.setDouble(decaySlot, perSecond);
    }

    /** A negative amount takes threat away. In a full table, a newcomer replaces the least entry if it has more. */
    public void add(Agent agent, long source, double amount) {
        if (agent.isDead() || !counts(agent, source)) {
            return;
        }
        decay(agent);
        int least = 0;
        for (int i = 0; i < sources.length; i++) {
            if (agent.getLong(sources[i]) == source) {
                set(agent, i, source, amount(agent, i) + amount);
                return;
            }
            least = amount(agent, i) < amount(agent, least) ? i : least;
        }
        if (amount > amount(agent, least)) {
            set(agent, least, source, amount);
        }
    }

    /**
     * Keeps the top one until another has {@code switchAt} times as much. Of equals, the lowest id is chosen. Those
     * that {@code among} does not accept are passed over.
     */
    public void chooseTop(Agent agent, double switchAt, @Nullable Preference among) {
        long best = Refs.NONE;
        double most = 0;
        double ofTop = 0;
        for (int i = 0; i < sources.length; i++) {
            long source = agent.getLong(sources[i]);
            double amount = amount(agent, i);
            if (amount == 0) {
                set(agent, i, Refs.NONE, 0);
            } else if (among != null && !among.accepts(agent, source)) {
                amount = 0;
            } else if (amount > most || (amount == most && source < best)) {
                best = source;
                most = amount;
            }
            ofTop = source == top(agent) ? Math.max(ofTop, amount) : ofTop;
        }
        if (ofTop == 0 || (most > ofTop && most >= ofTop * switchAt * (1 - NOISE))) {
            agent.setLong(topSlot, best);
        }
    }

    public void clear(Agent agent) {
        for (int i = 0; i < sources.length; i++) {
            set(agent, i, Refs.NONE, 0);
        }
        agent.setLong(topSlot, Refs.NONE);
    }

    /** The greatest first. */
    public List<ThreatView> view(Agent agent) {
        return IntStream.range(0, agent.isDead() ? 0 : sources.length)
                .mapToObj(i -> {
                    long source = agent.getLong(sources[i]);
                    return new ThreatView(Refs.id(source), amount(agent, i) - decayDue(agent), source == top(agent));
                })
                .filter(entry -> entry.amount() > NOISE)
                .sorted(Comparator.comparingDouble(ThreatView::amount)
                        .reversed()
                        .thenComparingLong(ThreatView::source))
                .toList();
    }

    private void decay(Agent agent) {
        double lost = decayDue(agent);
        agent.setLong(asOfSlot, agent.now());
        for (int i = 0; lost > 0 && i < sources.length; i++) {
            set(agent, i, agent.getLong(sources[i]), agent.getDouble(amounts[i]) - lost);
        }
    }

    private double decayDue(Agent agent) {
        return agent.getDouble(decaySlot) * agent.clock().seconds(agent.now() - agent.getLong(asOfSlot));
    }

    private double amount(Agent agent, int entry) {
        double amount = agent.getDouble(amounts[entry]);
        return amount > 0 && counts(agent, agent.getLong(sources[entry])) ? amount : 0;
    }

    private void set(Agent agent, int entry, long source, double amount) {
        boolean isLeft = amount > NOISE;
        agent.setLong(sources[entry], isLeft ? source : Refs.NONE);
        agent.setDouble(amounts[entry], isLeft ? Math.min(amount, Types.LARGEST) : 0);
    }

    /** A neutral that strikes is a threat, and an ally never is. */
    private static boolean counts(Agent agent, long source) {
        return agent.population().isAlive(source) && agent.environment().relation(agent.ref(), source) != Relation.ALLY;
    }
}
