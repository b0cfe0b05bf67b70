package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.combat.ActiveEffect;
import dev.throng.engine.agent.combat.CombatIntent;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.view.EffectView;
import dev.throng.engine.view.ProjectileView;
import java.util.List;

/** One world's status effects, projectiles and pushes, as its tick and its agents' lives meet them. */
public final class Fighting {
    final Environment environment;
    final StatusEffects effects;
    final Flights flights;
    final Pushes pushes;
    private final Aim aim;

    public Fighting(Environment environment, EventLog events, Combatants combatants) {
        this.environment = environment;
        effects = new StatusEffects(environment, events, combatants);
        flights = new Flights(environment, events, combatants);
        pushes = new Pushes(environment, combatants);
        aim = new Aim(environment);
    }

    public Pushes pushes() {
        return pushes;
    }

    /** Slides the pushed and flies the projectiles, after the agents' steps and before their intents. */
    public void move(SharedWork workers) {
        pushes.tick();
        flights.tick(workers);
    }

    /** Lands and ends the effects that are due, after the intents, which may have renewed them. */
    public void landEffects() {
        effects.tick();
    }

    /** Several agents may each have seen room for their own shot or effect. Those with lower ids get it. */
    public void apply(long actor, CombatIntent intent) {
        if (intent instanceof CombatIntent.Fire fire) {
            flights.fire(aim.of(actor, fire), actor);
        } else if (intent instanceof CombatIntent.Afflict afflict) {
            effects.apply(afflict.target(), afflict.effect(), Refs.id(actor));
        } else if (intent instanceof CombatIntent.Cure cure) {
            effects.remove(cure.target(), cure.effect());
        }
    }

    public void died(long ref) {
        effects.endAll(ref);
    }

    public void despawned(long ref) {
        environment.effects().set(ref, List.of());
        pushes.cancel(ref);
    }

    public List<EffectView> effectsOf(long ref) {
        List<ActiveEffect> active = environment.effects().of(ref);
        return active.isEmpty()
                ? List.of()
                : active.stream()
                        .map(each -> new EffectView(each.name(), each.remaining(environment.clock()), each.stacks()))
                        .toList();
    }

    /** Oldest first. */
    public List<ProjectileView> projectiles() {
        return flights.views();
    }

    public long estimatedBytes() {
        return environment.effects().estimatedBytes()
                + environment.projectiles().estimatedBytes()
                + (long) Pushes.BYTES_EACH * pushes.slides.size();
    }
}
