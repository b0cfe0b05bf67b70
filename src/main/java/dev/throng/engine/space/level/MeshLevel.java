package dev.throng.engine.space.level;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** The part of a {@link Level} that only one with a navigation mesh has: its floors, and their terrains. */
final class MeshLevel {
    /** One point of an obstacle takes about as long to cut in as so many triangles under it. */
    private static final long TRIANGLES_PER_POINT = 20;

    private final Level level;
    private final ConcurrentMap<Double, MeshTerrain> terrains = new ConcurrentHashMap<>();
    private Floors floors;
    private long cutWork;

    MeshLevel(Level level, LevelPlan plan) {
        this.level = level;
        floors = new Floors(Objects.requireNonNull(plan.navmesh()), level::checkTime);
        cutWork = plan.obstacles().stream().mapToLong(this::cutWorkOf).sum();
    }

    /** If it runs out of time, nothing has changed. */
    void replace(LevelPlan plan) {
        Floors next = floors.source().equals(plan.navmesh())
                ? floors
                : new Floors(Objects.requireNonNull(plan.navmesh()), level::checkTime);
        Map<MeshTerrain, CarvedMesh> carved = new HashMap<>();
        terrains.forEach((radius, terrain) -> carved.put(terrain, carve(next, plan, radius)));
        floors = next;
        cutWork = plan.obstacles().stream().mapToLong(this::cutWorkOf).sum();
        carved.forEach((terrain, mesh) -> terrain.rebuild(mesh));
    }

    private CarvedMesh carve(Floors ground, LevelPlan plan, double radius) {
        return new CarvedMesh(new FixedMesh(ground, plan, radius, level::checkTime), plan, level::checkTime);
    }

    /** The work of one terrain's next cut, if one obstacle is replaced with another. Either is null if it is not there. */
    long cutWorkWith(@Nullable Obstacle old, @Nullable Obstacle next) {
        return cutWork - cutWorkOf(old) + cutWorkOf(next);
    }

    private long cutWorkOf(@Nullable Obstacle obstacle) {
        if (obstacle == null || !blocksMovement(obstacle)) {
            return 0;
        }
        Envelope extent = new Envelope();
        obstacle.points().forEach(point -> extent.expandToInclude(point.x(), point.y()));
        return floors.bare().trianglesIn(extent, obstacle.span())
                + TRIANGLES_PER_POINT * obstacle.points().size();
    }

    Floors floors() {
        return floors;
    }

    MeshTerrain terrain(double radius) {
        return terrains.computeIfAbsent(radius, r -> new MeshTerrain(level, carve(floors, level.plan(), r)));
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
            cutWork = isSwitch ? cutWork : cutWorkWith(old, next);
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
