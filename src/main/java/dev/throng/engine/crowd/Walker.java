package dev.throng.engine.crowd;

import dev.throng.engine.agent.Body;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.space.level.Terrain;

/** A cursor on the body that is taking its step, with its size and the place where the step begins. */
final class Walker extends Body {
    private final Environment environment;
    private final Population population;
    private double x;
    private double y;
    private double z;
    private double radius;

    Walker(Environment environment) {
        super(environment.population(), environment.clock());
        this.environment = environment;
        population = environment.population();
    }

    void at(long ref) {
        of(ref);
        x = population.x(ref);
        y = population.y(ref);
        z = population.z(ref);
        radius = population.radius(ref);
    }

    Environment environment() {
        return environment;
    }

    Population population() {
        return population;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    double z() {
        return z;
    }

    double radius() {
        return radius;
    }

    Terrain terrain() {
        return population.type(ref()).terrain();
    }

    /** What the ground and status effects multiply its speed by. */
    double speedScale() {
        return environment.level().speedScale(x, y, z) * environment.modifiers().speedScale(ref());
    }
}
