package dev.throng.engine.moving;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import org.jspecify.annotations.Nullable;

/** What a {@link Route} asks the terrain about the straight stretches ahead of an agent. */
final class StraightLines {
    private StraightLines() {}

    /** Whether going by a corner saves more than a margin over heading for the one after. Only regions make it so. */
    static boolean isCheaperBy(Agent agent, Path corners, int index, double margin) {
        Terrain terrain = agent.type().terrain();
        double viaX = corners.x(index);
        double viaY = corners.y(index);
        double viaZ = corners.z(index);
        double x = corners.x(index + 1);
        double y = corners.y(index + 1);
        double z = corners.z(index + 1);
        double surcharge = terrain.surcharge(agent.x(), agent.y(), agent.z(), x, y, z);
        return surcharge > 0
                && agent.distanceTo(x, y, z) + surcharge - margin
                        > agent.distanceTo(viaX, viaY, viaZ)
                                + terrain.surcharge(agent.x(), agent.y(), agent.z(), viaX, viaY, viaZ)
                                + Vec.length(x - viaX, y - viaY, z - viaZ)
                                + terrain.surcharge(viaX, viaY, viaZ, x, y, z);
    }

    /** Whether no way can cost less than the straight one. */
    static boolean isDirect(Agent agent, double x, double y, double z) {
        Terrain terrain = agent.type().terrain();
        return terrain.canWalk(agent.x(), agent.y(), agent.z(), x, y, z)
                && terrain.surcharge(agent.x(), agent.y(), agent.z(), x, y, z) == 0
                && !terrain.shortcuts().mayBeatLine(agent.x(), agent.y(), x, y);
    }

    static @Nullable Link linkAfter(Agent agent, Path corners, int index) {
        return agent.type()
                .terrain()
                .linkBetween(
                        corners.x(index),
                        corners.y(index),
                        corners.z(index),
                        corners.x(index + 1),
                        corners.y(index + 1),
                        corners.z(index + 1));
    }

    static boolean canWalkTo(Agent agent, Path corners, int index) {
        return agent.type()
                .terrain()
                .canWalk(agent.x(), agent.y(), agent.z(), corners.x(index), corners.y(index), corners.z(index));
    }
}
