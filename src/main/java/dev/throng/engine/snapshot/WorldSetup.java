package dev.throng.engine.snapshot;

import dev.throng.engine.document.Limits;
import dev.throng.engine.level.LevelSpec;
import dev.throng.engine.state.Clock;
import java.io.IOException;

/** What is fixed when a world is created and bears on its results. */
public record WorldSetup(long seed, int tickRate, int maxAgents) {
    public static final SectionType SECTION = SectionType.original("setup");

    /** The section ends with the bounds and walls, which {@link LevelSection#read} reads. */
    public SavedSection save(LevelSpec level) {
        return new SavedSection(SECTION, out -> {
            out.putLong(seed);
            out.putInt(tickRate);
            out.putInt(maxAgents);
            LevelSection.putWalls(level, out);
        });
    }

    public static WorldSetup read(Decoder in) throws IOException {
        long seed = in.getLong();
        int tickRate = in.getInt();
        int maxAgents = in.getInt();
        if (tickRate < 1 || tickRate > Clock.FASTEST_RATE || maxAgents > Limits.LENIENT.worldAgents()) {
            throw Decoder.damaged("its tick rate or its max_agents is out of range");
        }
        return new WorldSetup(seed, tickRate, maxAgents);
    }
}
