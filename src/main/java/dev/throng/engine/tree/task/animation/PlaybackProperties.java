package dev.throng.engine.tree.task.animation;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.animation.Playback;
import dev.throng.engine.animation.Retiming;
import dev.throng.engine.expression.Amount;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a node's playback for an agent. When all its numbers are literals, every agent shares one. */
final class PlaybackProperties {
    private final Clip clip;
    private final Mode mode;
    private final Amount start;
    private final Amount end;
    private final Amount speed;
    private final Amount blendIn;
    private final Amount priority;
    private final boolean fromEnd;
    private final @Nullable Playback shared;

    PlaybackProperties(
            Clip clip,
            Mode mode,
            Amount start,
            Amount end,
            Amount speed,
            Amount blendIn,
            Amount priority,
            boolean fromEnd) {
        this.clip = clip;
        this.mode = mode;
        this.start = start;
        this.end = end;
        this.speed = speed;
        this.blendIn = blendIn;
        this.priority = priority;
        this.fromEnd = fromEnd;
        shared = Stream.of(start, end, speed, blendIn, priority).allMatch(Amount::isLiteral)
                ? make(Amount::literal)
                : null;
    }

    Playback of(Agent agent) {
        return shared != null ? shared : make(amount -> amount.of(agent));
    }

    private Playback make(ToDoubleFunction<Amount> read) {
        double rate = read.applyAsDouble(speed);
        boolean isBackwards = fromEnd || rate < 0;
        double first = read.applyAsDouble(isBackwards ? end : start);
        double last = read.applyAsDouble(isBackwards ? start : end);
        double blend = read.applyAsDouble(blendIn);
        int rank = (int) read.applyAsDouble(priority);
        return new Playback(clip, first, last, mode, Math.abs(rate), blend, rank, Retiming.NONE);
    }
}
