package dev.throng.engine.combat.effect;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.combat.Combatants;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.AgentListener;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts, renews, lands and ends status effects, each with its event. */
public final class StatusEffects implements WorldSystem, AgentListener {
    public static final SystemType TYPE = SystemType.of(StatusEffects::new)
            .tickingIn(Phase.EFFECTS)
            .savedAs(SectionType.optional("status_effects", 1))
            .withOps(ApplyEffectCommand.OP, RemoveEffectCommand.OP);

    private final EffectTable table;
    private final Population population;
    private final Clock clock;
    private final EventLog events;
    private final Combatants combatants;
    private final Agent cursor;

    private StatusEffects(Environment environment, EventLog events) {
        this.events = events;
        combatants = environment.system(Combatants.class);
        population = environment.population();
        clock = environment.clock();
        cursor = new Agent(environment);
        table = new EffectTable(clock, population.sleepers());
        environment.setModifiers(table);
    }

    public List<EffectView> of(long ref) {
        List<ActiveEffect> active = table.of(ref);
        return active.isEmpty()
                ? List.of()
                : active.stream()
                        .map(each -> new EffectView(each.name(), each.remaining(clock), each.stacks()))
                        .toList();
    }

    boolean hasRoomFor(long ref, String name) {
        return table.hasRoomFor(ref, name);
    }

    /** Does nothing to the dead, or to an agent with no room for it. */
    void apply(long ref, StatusEffect effect, long source) {
        if (!population.isAlive(ref) || !table.hasRoomFor(ref, effect.name())) {
            return;
        }
        population.activate(ref);
        if (effect.stun() && !table.isStunned(ref)) {
            combatants.interrupt(ref);
        }
        List<ActiveEffect> effects = new ArrayList<>(table.of(ref));
        int index = table.indexOf(ref, effect.name());
        if (index < 0) {
            effects.add(ActiveEffect.start(effect, source, clock));
            report(EventType.EFFECT_STARTED, ref, effect.name());
        } else {
            effects.set(index, effects.get(index).renew(effect, source, clock));
        }
        table.set(ref, effects);
    }

    /** With no name, it removes all. */
    void remove(long ref, @Nullable String name) {
        if (name == null) {
            table.of(ref).forEach(active -> remove(ref, active.name()));
            return;
        }
        int index = population.isAlive(ref) ? table.indexOf(ref, name) : -1;
        if (index >= 0 && land(ref, table.of(ref).get(index))) {
            List<ActiveEffect> effects = new ArrayList<>(table.of(ref));
            effects.remove(index);
            table.set(ref, effects);
            report(EventType.EFFECT_ENDED, ref, name);
        }
    }

    /** Lands and ends what is due, in id order. The intents came first, because they may have renewed it. */
    @Override
    public void tick(Workers workers) {
        if (table.isEmpty()) {
            table.trim();
            return;
        }
        for (long ref : table.due()) {
            tick(ref);
        }
        combatants.finishDepartures();
    }

    /** Nothing more lands. */
    @Override
    public void died(long ref) {
        for (ActiveEffect active : table.of(ref)) {
            report(EventType.EFFECT_ENDED, ref, active.name());
        }
        table.set(ref, List.of());
    }

    @Override
    public void despawning(Agent agent) {
        table.set(agent.ref(), List.of());
    }

    @Override
    public boolean isBusyWith(long ref) {
        return !table.of(ref).isEmpty();
    }

    @Override
    public long entries() {
        return table.size();
    }

    @Override
    public SavedSection.@Nullable Body save(CopyBuffers buffers) {
        List<EffectTable.Holder> holders = table.holders();
        return holders.isEmpty() ? null : out -> EffectsSection.write(holders, out);
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        EffectsSection.read(in, population.roster(), table);
    }

    /** All land before any ends, so that their order does not decide whose scale counts. */
    private void tick(long ref) {
        long now = clock.gameTick();
        List<ActiveEffect> before = table.of(ref);
        for (ActiveEffect active : before) {
            if (active.due(clock) <= now && !land(ref, active)) {
                return;
            }
        }
        List<ActiveEffect> after = new ArrayList<>(before.size());
        for (ActiveEffect active : before) {
            if (active.end() <= now) {
                report(EventType.EFFECT_ENDED, ref, active.name());
            } else {
                after.add(active.due(clock) <= now ? active.landedAt(now) : active);
            }
        }
        table.set(ref, after);
    }

    /** Returns whether the agent lives on. */
    private boolean land(long ref, ActiveEffect active) {
        if (active.healing(clock) > 0) {
            combatants.heal(ref, active.healing(clock), active.source());
        }
        if (active.damage(clock) > 0) {
            combatants.damageOverTime(
                    ref,
                    active.damage(clock),
                    active.source(),
                    population.roster().find(active.source()));
        }
        return population.isAlive(ref);
    }

    private void report(EventType type, long ref, String name) {
        events.add(type, cursor.at(ref), type.details(new Datum.Text(name)));
    }
}
