package dev.throng.engine.combat;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Clock;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Slides agents that were pushed or knocked back, on top of their own steps. A new push replaces what is left of one. */
public final class Pushes {
    static final int BYTES_EACH = 128;

    private static final double KNOCKBACK_SECONDS = 0.2;

    /** {@code step} is one tick's share, and {@code end} the last game tick. */
    record Slide(Vec step, long end) {}

    private final Population population;
    private final Clock clock;
    private final Combatants combatants;
    private final Agent cursor;
    private final Point place = new Point();

    /** By reference, and so in id order. */
    final NavigableMap<Long, Slide> slides = new TreeMap<>();

    Pushes(Environment environment, Combatants combatants) {
        this.combatants = combatants;
        population = environment.population();
        clock = environment.clock();
        cursor = new Agent(environment);
    }

    /**
     * Pushes an agent away from a point. If it stands on that, it goes away from the dealer, or else the way that the
     * dealer faces. {@code dealer} may be {@link Refs#NONE}.
     */
    public void knockBack(long ref, double distance, double fromX, double fromY, long dealer) {
        double dx = population.x(ref) - fromX;
        double dy = population.y(ref) - fromY;
        if (dx == 0 && dy == 0 && dealer != Refs.NONE) {
            dx = fromX - population.x(dealer);
            dy = fromY - population.y(dealer);
        }
        double angle =
                dx == 0 && dy == 0 && dealer != Refs.NONE ? cursor.at(dealer).facing() : Angles.of(dx, dy);
        push(ref, new Vec(distance * Angles.cos(angle), distance * Angles.sin(angle)), KNOCKBACK_SECONDS);
    }

    /** For an agent that has been put somewhere else, or has gone. */
    public void cancel(long ref) {
        if (!slides.isEmpty()) {
            slides.remove(ref);
        }
    }

    public boolean has(long ref) {
        return !slides.isEmpty() && slides.containsKey(ref);
    }

    void push(long ref, Vec by, double seconds) {
        population.wake(ref);
        long ticks = Math.max(1, clock.ticksIn(seconds));
        slides.put(ref, new Slide(new Vec(by.x() / (double) ticks, by.y() / (double) ticks), clock.gameTick() + ticks));
    }

    /** Runs once the agents have taken their own steps. */
    void tick() {
        if (!slides.isEmpty()) {
            slides.entrySet().removeIf(entry -> slide(entry.getKey(), entry.getValue()));
        }
    }

    /** Returns whether that was its last step. */
    private boolean slide(long ref, Slide slide) {
        double x = population.x(ref);
        double y = population.y(ref);
        double z = population.z(ref);
        place.set(x, y, z);
        population
                .type(ref)
                .terrain()
                .move(
                        place,
                        Environment.confine(place.x + slide.step().x()) - place.x,
                        Environment.confine(place.y + slide.step().y()) - place.y);
        population.setPosition(ref, Environment.confine(place.x), Environment.confine(place.y), place.z);
        boolean isOver = slide.end() <= clock.gameTick();
        combatants.slid(ref, x, y, z, isOver);
        return isOver;
    }
}
