package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.state.Clock;

/** A fraction that closes a gap once every 1/60 s, converted so that it does the same at any tick rate. */
public final class Easing {
    private static final double REFERENCE_RATE = 60;

    private final Amount perFrame;

    /** Each rate's fraction once it has been needed. Threads may race to fill an entry, with the same value. */
    private final float[] byRate = new float[Clock.FASTEST_RATE + 1];

    public Easing(Amount perFrame) {
        this.perFrame = perFrame;
    }

    /** The fraction to close in one tick. */
    public double of(Agent agent) {
        int rate = agent.clock().rate();
        float known = byRate[rate];
        if (known == 0) {
            known = (float) (1 - StrictMath.pow(1 - perFrame.of(agent), REFERENCE_RATE / rate));
            if (perFrame.isLiteral()) {
                byRate[rate] = known;
            }
        }
        return known;
    }
}
