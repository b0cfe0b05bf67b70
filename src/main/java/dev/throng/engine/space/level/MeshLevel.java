package dev.throng.engine.space.level;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Level} that only one with a navigation mesh has: its floors, and their terrains. */
final class MeshLevel {
    private final Level level;
    private final ConcurrentMap<Double, MeshTerrain> terrains = new ConcurrentHashMap<>();
    private Floors floors;

    MeshLevel(Level level, LevelPlan plan) {
        this.level = level;
        floors = new Floors(Objects.requireNonNull(plan.navmesh()), level::checkTime);
    }

    /** If it runs out of time, nothing has changed. */
    void replace(LevelPlan plan) {
        Floors next = floors.source().equals(plan.navmesh())
                ? floors
                : new Floors(Objects.requireNonNull(plan.navmesh()), level::checkTime);
        Map<MeshTerrain, CarvedMesh> carved = new HashMap<>();
        terrains.forEach(
                (radius, terrain) -> carved.put(terrain, new CarvedMesh(next, plan, radius, level::checkTime)));
        floors = next;
        carved.forEach((terrain, mesh) -> terrain.rebuild(next, mesh));
    }

    Floors floors() {
        return floors;
    }

    MeshTerrain terrain(double radius) {
        return terrains.computeIfAbsent(
                radius,
                r -> new MeshTerrain(level, r, floors, new CarvedMesh(floors, level.plan(), r, level::checkTime)));
    }

    void keepTerrains(Set<Double> radii) {
        terrains.keySet().retainAll(radii);
    }

    /** Either is null if the obstacle is not there. */
    void obstacleChanged(@Nullable Obstacle old, @Nullable Obstacle next) {
        if (blocksMovement(old) || blocksMovement(next)) {
            boolean isSwitch = old != null
                    && next != null
                    && blocksMovement(old)
                    && blocksMovement(next)
                    && old.points().equals(next.points())
                    && old.height() == next.height();
            terrains.values().forEach(terrain -> terrain.changed(!isSwitch));
        }
    }

    private static boolean blocksMovement(@Nullable Obstacle obstacle) {
        return obstacle != null && obstacle.blocks().contains(Blocks.MOVEMENT);
    }

    void linksChanged() {
        terrains.values().forEach(terrain -> terrain.changed(false));
    }

    long pathGraphBytes() {
        long sum = 0;
        for (MeshTerrain terrain : terrains.values()) {
            sum += terrain.pathGraphBytes();
        }
        return sum;
    }

    long copiedTriangles() {
        long sum = 0;
        for (MeshTerrain terrain : terrains.values()) {
            sum += terrain.copiedTriangles();
        }
        return sum;
    }
}
