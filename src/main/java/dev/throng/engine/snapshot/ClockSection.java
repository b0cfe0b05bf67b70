package dev.throng.engine.snapshot;

import dev.throng.engine.state.Clock;
import java.io.IOException;

/** How far a world's time has come. */
public final class ClockSection {
    public static final SectionType TYPE = SectionType.original("clock");

    private ClockSection() {}

    public static SavedSection save(Clock clock) {
        long tick = clock.tick();
        long gameTick = clock.gameTick();
        return new SavedSection(TYPE, out -> {
            out.putLong(tick);
            out.putLong(gameTick);
        });
    }

    public static Clock read(Decoder in, int rate) throws IOException {
        return new Clock(rate, in.getLong(), in.getLong());
    }
}
