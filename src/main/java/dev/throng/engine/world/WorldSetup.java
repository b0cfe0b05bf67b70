package dev.throng.engine.world;

import dev.throng.engine.space.Bounds;
import dev.throng.engine.space.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is fixed when a world is created and bears on its results. */
record WorldSetup(
        long seed, int tickRate, int maxAgents, @Nullable Bounds bounds, List<List<Vec>> walls) {}
