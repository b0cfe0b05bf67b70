package dev.throng.engine.combat.effect;

import com.carrotsearch.hppc.LongArrayList;
import dev.throng.engine.agent.Modifiers;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Sleepers;
import dev.throng.engine.state.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every agent's status effects, by seat. It has no room for a seat until an effect needs it, and changes only while no
 * agent runs. It takes references to agents that exist.
 */
final class EffectTable implements Modifiers {
    static final int MOST_PER_AGENT = 8;

    /** One agent's effects, oldest first. */
    record Holder(long ref, List<ActiveEffect> effects, double damageTakenScale) {}

    private final Clock clock;
    private final Sleepers sleepers;
    private @Nullable Holder[] holders = {};

    // What each tick asks of each agent lies apart from the objects.
    private long[] due = {};
    private double[] speedScales = {};
    private boolean[] stunned = {};

    private int size;

    EffectTable(Clock clock, Sleepers sleepers) {
        this.clock = clock;
        this.sleepers = sleepers;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** How many effects all agents have. */
    int size() {
        return size;
    }

    List<ActiveEffect> of(long ref) {
        Holder holder = holder(ref);
        return holder == null ? List.of() : holder.effects();
    }

    /** The place of an effect among the agent's, or -1. */
    int indexOf(long ref, String name) {
        List<ActiveEffect> effects = of(ref);
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean has(long ref, String name) {
        return indexOf(ref, name) >= 0;
    }

    boolean hasRoomFor(long ref, String name) {
        return of(ref).size() < MOST_PER_AGENT || has(ref, name);
    }

    @Override
    public boolean isStunned(long ref) {
        return Refs.seat(ref) < stunned.length && stunned[Refs.seat(ref)];
    }

    @Override
    public double speedScale(long ref) {
        return Refs.seat(ref) < speedScales.length ? speedScales[Refs.seat(ref)] : 1;
    }

    @Override
    public double damageTakenScale(long ref) {
        Holder holder = holder(ref);
        return holder == null ? 1 : holder.damageTakenScale();
    }

    /** Replaces all of an agent's effects. */
    void set(long ref, List<ActiveEffect> effects) {
        sleepers.wake(ref);
        int seat = Refs.seat(ref);
        int before = of(ref).size();
        if (before == 0 && effects.isEmpty()) {
            return;
        }
        if (seat >= holders.length) {
            resize(seat + seat / 8 + Page.ROWS);
        }
        double damageTakenScale = 1;
        reset(seat, seat + 1);
        for (ActiveEffect active : effects) {
            due[seat] = Math.min(due[seat], active.due(clock));
            speedScales[seat] *= active.effect().speedScale();
            stunned[seat] |= active.effect().stun();
            damageTakenScale *= active.effect().damageTakenScale();
        }
        holders[seat] = effects.isEmpty() ? null : new Holder(ref, List.copyOf(effects), damageTakenScale);
        size += effects.size() - before;
    }

    /** The agents with an effect that lands or ends in this tick, in id order. */
    long[] due() {
        long now = clock.gameTick();
        LongArrayList refs = new LongArrayList();
        for (int seat = 0; seat < due.length; seat++) {
            if (due[seat] <= now) {
                refs.add(Objects.requireNonNull(holders[seat]).ref());
            }
        }
        return refs.sort().toArray();
    }

    /** A copy that later ticks leave alone, in no order that a result may depend on. */
    List<Holder> holders() {
        return Arrays.stream(holders).filter(Objects::nonNull).toList();
    }

    /** Gives up its room if nobody has an effect. */
    void trim() {
        if (isEmpty() && holders.length > 0) {
            resize(0);
        }
    }

    private @Nullable Holder holder(long ref) {
        return Refs.seat(ref) < holders.length ? holders[Refs.seat(ref)] : null;
    }

    private void resize(int seats) {
        int before = holders.length;
        holders = Arrays.copyOf(holders, seats);
        due = Arrays.copyOf(due, seats);
        speedScales = Arrays.copyOf(speedScales, seats);
        stunned = Arrays.copyOf(stunned, seats);
        reset(Math.min(before, seats), seats);
    }

    private void reset(int from, int end) {
        Arrays.fill(due, from, end, Long.MAX_VALUE);
        Arrays.fill(speedScales, from, end, 1);
        Arrays.fill(stunned, from, end, false);
    }
}
