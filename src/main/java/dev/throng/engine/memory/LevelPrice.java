package dev.throng.engine.memory;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Obstacle;
import dev.throng.engine.space.level.Region;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.solid.Crossings;
import java.util.ArrayList;
import java.util.List;

/**
 * What a level costs, with a terrain for each radius and all that path searches will build on them.
 *
 * @param vertices how many its terrains may have for that price, as {@link Level#terrainVertices} counts them
 */
public record LevelPrice(long bytes, long vertices) {
    /** An obstacle, region or link; and as much again for each radius. */
    private static final long NAMED_PART = 1500;

    /** A point as it is written, and as rays meet it. */
    private static final long POINT = 200;

    // For each vertex of a flat terrain: its outline; its roadmap; and the scratch of the searches, which all share.
    private static final long OUTLINE = 140;
    private static final long ROADMAP = 250;
    private static final long SEARCHES = 330;

    // For each triangle of a mesh: as it is written and searched; and in each copy of the floors.
    private static final long TRIANGLE = 70;
    private static final long FLOOR = 184;
    private static final long OCCLUDER = 170;

    /** A vertex or a triangle more than the plan shows. */
    private static final long CROSSING = 360;

    /** The triangles that cutting one point of an obstacle or a region into a mesh usually adds. */
    private static final long TRIANGLES_PER_CUT = 12;

    /** Long sides cut more: about one triangle in so many. */
    private static final long LONG_CUTS = 32;

    /** The limits allow no more, which are too few to matter beside a level of twice as many vertices. */
    private static final int MOST_CROSSINGS = 20_000;

    /** Of the {@code radii}, so many belong to archetypes that search for paths. */
    public static LevelPrice of(LevelPlan plan, int radii, int walkingRadii) {
        long points = 0;
        long grown = 0;
        for (List<Vec> polygon : solids(plan)) {
            points += polygon.size();
            // Growing a polygon rounds it off with at least eight corners, and doubles each square corner that juts.
            grown += Math.max(8, polygon.size() * 3 / 2);
        }
        long cuts = points + (plan.bounds() == null ? 0 : 4);
        for (Region region : plan.regions()) {
            long corners = region.area().stream().mapToLong(List::size).sum();
            points += corners;
            cuts += region.cost() > 1 ? corners : 0;
        }
        int named =
                plan.obstacles().size() + plan.regions().size() + plan.links().size();
        long bytes = NAMED_PART * named * (1 + radii) + POINT * points;
        NavMesh mesh = plan.navmesh();
        if (mesh == null) {
            long perVertex = OUTLINE * radii + ROADMAP * walkingRadii + (walkingRadii > 0 ? SEARCHES : 0);
            return new LevelPrice(bytes + perVertex * grown, grown * radii);
        }
        // Terrains share the floors unless something is cut into them.
        long triangles = mesh.floors().triangles();
        long copied = cuts == 0 ? 0 : (triangles + triangles / LONG_CUTS + TRIANGLES_PER_CUT * cuts) * radii;
        Polygons occluders = mesh.occluders();
        bytes += TRIANGLE * triangles + FLOOR * (triangles + copied);
        return new LevelPrice(bytes + (occluders == null ? 0 : OCCLUDER * occluders.count()), copied);
    }

    /** For a level that has yet to be built. It looks for sides that cross, which takes a while. */
    public static long foreseen(LevelPlan plan, int radii, int walkingRadii) {
        LevelPrice price = of(plan, radii, walkingRadii);
        boolean isSmall = price.vertices <= 2L * MOST_CROSSINGS * radii;
        return price.given(price.vertices + (isSmall ? Crossings.count(solids(plan), MOST_CROSSINGS) * radii : 0));
    }

    /** The bytes of the level once it is built. Sides that cross make more vertices than its plan shows. */
    public long given(long terrainVertices) {
        return bytes + CROSSING * Math.max(0, terrainVertices - vertices);
    }

    private static List<List<Vec>> solids(LevelPlan plan) {
        List<List<Vec>> polygons = new ArrayList<>(plan.walls());
        plan.obstacles().stream().map(Obstacle::points).forEach(polygons::add);
        return polygons;
    }
}
