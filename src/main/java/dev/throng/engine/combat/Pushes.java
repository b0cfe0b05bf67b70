package dev.throng.engine.combat;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.Angles;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.AgentListener;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Slides agents that were pushed or knocked back, on top of their own steps. A new push replaces what is left of one. */
public final class Pushes implements WorldSystem, AgentListener {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new Pushes(environment))
            .tickingIn(Phase.WALK)
            .savedAs(SectionType.optional("pushes", 1))
            .withOps(PushCommand.OP);

    private static final double KNOCKBACK_SECONDS = 0.2;

    /** {@code step} is one tick's share, and {@code end} the last game tick. */
    private record Slide(Vec step, long end) {}

    private final Population population;
    private final Clock clock;
    private final Combatants combatants;
    private final Agent cursor;
    private final Point place = new Point();

    /** By reference, and so in id order. */
    private final NavigableMap<Long, Slide> slides = new TreeMap<>();

    private Pushes(Environment environment) {
        combatants = environment.system(Combatants.class);
        population = environment.population();
        clock = environment.clock();
        cursor = new Agent(environment);
    }

    /**
     * Pushes an agent away from a point. If it stands on that, it goes away from the dealer, or else the way that the
     * dealer faces. {@code dealer} may be {@link Refs#NONE}.
     */
    void knockBack(long ref, double distance, double fromX, double fromY, long dealer) {
        if (distance <= 0 || !population.isAlive(ref)) {
            return;
        }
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

    void push(long ref, Vec by, double seconds) {
        population.activate(ref);
        long ticks = Math.max(1, clock.ticksIn(seconds));
        slides.put(ref, new Slide(new Vec(by.x() / (double) ticks, by.y() / (double) ticks), clock.gameTick() + ticks));
    }

    /** Runs once the agents have taken their own steps. */
    @Override
    public void tick(Workers workers) {
        if (!slides.isEmpty()) {
            slides.entrySet().removeIf(entry -> slide(entry.getKey(), entry.getValue()));
        }
    }

    @Override
    public boolean isBusyWith(long ref) {
        return !slides.isEmpty() && slides.containsKey(ref);
    }

    @Override
    public void teleported(long ref) {
        if (!slides.isEmpty()) {
            slides.remove(ref);
        }
    }

    @Override
    public void despawning(Agent agent) {
        teleported(agent.ref());
    }

    @Override
    public SavedSection.@Nullable Body save(CopyBuffers buffers) {
        Map<Long, Slide> saved = new TreeMap<>(slides);
        return saved.isEmpty()
                ? null
                : out -> out.putList(saved.entrySet(), slide -> {
                    out.putLong(Refs.id(slide.getKey()));
                    out.putPoints(List.of(slide.getValue().step()));
                    out.putLong(slide.getValue().end());
                });
    }

    @Override
    public void restore(Decoder in, int version) throws IOException {
        for (int left = in.getInt(); left > 0; left--) {
            long ref = population.roster().find(in.getLong());
            Decoder.require(ref != Refs.NONE, "a push names no agent");
            slides.put(ref, new Slide(in.getPoints().get(0), in.getLong()));
        }
    }

    @Override
    public long entries() {
        return slides.size();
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
