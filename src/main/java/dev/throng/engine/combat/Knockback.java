package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.SystemIntent;

/** Pushes the victim of a blow away from its dealer. */
record Knockback(long victim, double distance) implements SystemIntent {
    @Override
    public void apply(Environment world, long dealer) {
        Population population = world.population();
        world.system(Pushes.class).knockBack(victim, distance, population.x(dealer), population.y(dealer), dealer);
    }
}
