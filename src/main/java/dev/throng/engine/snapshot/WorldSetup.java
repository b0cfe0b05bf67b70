package dev.throng.engine.snapshot;

import dev.throng.engine.document.Limits;
import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Clock;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is fixed when a world is created and bears on its results. */
public record WorldSetup(
        long seed, int tickRate, int maxAgents, @Nullable Bounds bounds, List<List<Vec>> walls) {
    public static final SectionType SECTION = SectionType.original("setup");

    public SavedSection save() {
        return new SavedSection(SECTION, out -> {
            out.putLong(seed);
            out.putInt(tickRate);
            out.putInt(maxAgents);
            out.putPoints(bounds == null ? List.of() : List.of(bounds.min(), bounds.max()));
            out.putList(walls, out::putPoints);
        });
    }

    public static WorldSetup read(Decoder in) throws IOException {
        long seed = in.getLong();
        int tickRate = in.getInt();
        int maxAgents = in.getInt();
        List<Vec> corners = in.getPoints();
        if (tickRate < 1 || tickRate > Clock.FASTEST_RATE || maxAgents > Limits.LENIENT.worldAgents()) {
            throw Decoder.damaged("its tick rate or its max_agents is out of range");
        }
        return new WorldSetup(
                seed,
                tickRate,
                maxAgents,
                corners.isEmpty() ? null : new Bounds(corners.get(0), corners.get(1)),
                in.getList(in::getPoints));
    }
}
