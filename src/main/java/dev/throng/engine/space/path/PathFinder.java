package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.FlatTerrain;
import dev.throng.engine.space.level.FreePlaceSearch;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.solid.Corners;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds cheap ways through a level. Requests with the same goal in one tick share a search. Results and step counts depend
 * only on the calls since {@link #beginTick}. Owned by one thread; once its scratch has grown it allocates only paths.
 */
public final class PathFinder {
    /** The steps that a world spends on paths in a tick: about 3 ms. */
    public static final int STEPS_PER_TICK = 20_000;

    private static final int SHARED_GOALS = 8;

    // How many ways onto the roadmap to look for. A goal gets more, as they must serve starts on every side.
    private static final int START_ENTRANCES = 20;
    private static final int GOAL_ENTRANCES = 40;

    // A step is about as long as taking a corner off the heap. Other work is counted at these rates.
    private static final int STEPS_PER_LINE = 3;
    private static final int STEPS_TO_LOCATE = 8;
    private static final int LOOKS_PER_STEP = 3;
    private static final int EDGES_PER_STEP = 4;

    /** The most recently used comes first. */
    private final GoalSearch[] searches = new GoalSearch[SHARED_GOALS];

    private final FreePlaceSearch freePlaces = new FreePlaceSearch();
    private final GoalMemories memories = new GoalMemories();
    private final DetourFinder detours = new DetourFinder(memories);
    private final PathRequest reused = new PathRequest();
    private final VisibleCorners visible = new VisibleCorners();

    private final IntArrayList turns = new IntArrayList();
    private final Point start = new Point();
    private final Point goal = new Point();
    private @Nullable MeshFinder onMesh;
    private int goals;
    private int steps;

    public PathFinder() {
        Arrays.setAll(searches, i -> new GoalSearch());
    }

    /** Builds now what the first path round a wall would otherwise have to wait for. */
    public static void prepare(Terrain terrain) {
        if (terrain instanceof FlatTerrain flat && flat.solids().fixed().edges().count() > 0) {
            Roadmap.of(flat);
        } else if (terrain instanceof MeshTerrain mesh) {
            DistanceTable.of(mesh);
        }
    }

    /** Zeroes the step count and forgets the shared searches. */
    public void beginTick() {
        steps = 0;
        memories.forget();
        if (onMesh != null) {
            onMesh.beginTick();
        }
        for (; goals > 0; goals--) {
            searches[goals - 1].forget();
        }
    }

    /** The work done since {@link #beginTick}. Every request costs some. */
    public int steps() {
        return steps;
    }

    /**
     * A short way from a to b, or null if there is none. If b is not free, the path ends at the nearest free place,
     * preferring b's side of the wall. If a is not free, the first corner is such a place.
     */
    public @Nullable Path find(Terrain terrain, double ax, double ay, double bx, double by) {
        return find(terrain, request().between(ax, ay, 0, bx, by, 0));
    }

    /** A request to fill in, which saves making one. */
    public PathRequest request() {
        return reused;
    }

    /** As above. Two corners in a row may be the {@linkplain Terrain#linkBetween ends of a link}. */
    public @Nullable Path find(Terrain ground, PathRequest request) {
        if (ground instanceof MeshTerrain mesh) {
            onMesh = onMesh == null ? new MeshFinder(memories) : onMesh;
            Path path = onMesh.find(mesh, request);
            steps += onMesh.steps();
            return path;
        }
        FlatTerrain terrain = (FlatTerrain) ground;
        steps++;
        if (!placeFreely(terrain, start, request.from.x, request.from.y)
                || !placeFreely(terrain, goal, request.to.x, request.to.y)) {
            return null;
        }
        boolean withStart = start.x != request.from.x || start.y != request.from.y;
        boolean onlyWalls = terrain.hasOnlyWalls() && request.circles.isEmpty();
        if ((request.partial || !onlyWalls) && terrain.isCutOff(start.x, start.y, goal.x, goal.y)) {
            steps += STEPS_TO_LOCATE;
            if (!request.partial) {
                return null;
            }
            goal.set(request.to.x, request.to.y);
            steps += freePlaces.moveWithinReach(terrain, goal, start);
        }
        if (onlyWalls) {
            return findRoundWalls(terrain, withStart);
        }
        Path path = detours.find(terrain, start, goal, request.circles, withStart);
        steps += detours.steps();
        return path;
    }

    private @Nullable Path findRoundWalls(FlatTerrain terrain, boolean withStart) {
        turns.clear();
        if (!isClear(terrain, start.x, start.y, goal.x, goal.y)) {
            Roadmap roadmap = Roadmap.of(terrain);
            GoalSearch search = searchFromGoal(terrain, roadmap);
            int entrance = entranceFromStart(terrain, roadmap, search);
            if (entrance == GoalSearch.NONE) {
                return null;
            }
            collectTurns(terrain, search, entrance);
        }
        return toPath(terrain.solids().fixed().corners(), withStart);
    }

    private boolean placeFreely(FlatTerrain terrain, Point p, double x, double y) {
        p.set(x, y);
        if (terrain.isFree(x, y)) {
            return true;
        }
        steps += freePlaces.moveToOwnSide(terrain, p) / EDGES_PER_STEP;
        return terrain.isFree(p.x, p.y);
    }

    private GoalSearch searchFromGoal(FlatTerrain terrain, Roadmap roadmap) {
        int index = 0;
        while (index < goals && !searches[index].leadsTo(roadmap, goal.x, goal.y)) {
            index++;
        }
        if (index == goals) {
            goals = Math.min(goals + 1, SHARED_GOALS);
            index = goals - 1;
            IntArrayList entrances = entrances(roadmap, goal, GOAL_ENTRANCES);
            for (int i = entrances.size() - 1; i >= 0; i--) {
                int corner = entrances.get(i);
                if (roadmap.region(corner) == Roadmap.NO_REGION || !reaches(terrain, goal, corner)) {
                    remove(entrances, corner);
                }
            }
            searches[index].begin(roadmap, goal.x, goal.y, entrances);
        }
        GoalSearch search = searches[index];
        System.arraycopy(searches, 0, searches, 1, index);
        searches[0] = search;
        return search;
    }

    private int entranceFromStart(FlatTerrain terrain, Roadmap roadmap, GoalSearch search) {
        if (search.region() == Roadmap.NO_REGION) {
            return GoalSearch.NONE;
        }
        IntArrayList entrances = entrances(roadmap, start, START_ENTRANCES);
        for (int i = entrances.size() - 1; i >= 0; i--) {
            if (roadmap.region(entrances.get(i)) != search.region()) {
                remove(entrances, entrances.get(i));
            }
        }
        // Nearly all that is in sight is walkable, so only the winner is tested.
        while (entrances.size() > 0) {
            int corner = search.bestEntrance(roadmap, start.x, start.y, entrances);
            steps += search.steps();
            if (reaches(terrain, start, corner)) {
                return corner;
            }
            remove(entrances, corner);
        }
        return GoalSearch.NONE;
    }

    /** The last corner takes its place. The order that results breaks ties between equal paths. */
    private static void remove(IntArrayList corners, int corner) {
        corners.set(corners.indexOf(corner), corners.get(corners.size() - 1));
        corners.removeLast();
    }

    private IntArrayList entrances(Roadmap roadmap, Point p, int wanted) {
        IntArrayList entrances = roadmap.entrances(p.x, p.y, wanted, visible);
        steps += STEPS_TO_LOCATE + visible.looks() / LOOKS_PER_STEP;
        return entrances;
    }

    private boolean reaches(FlatTerrain terrain, Point p, int corner) {
        return isClear(
                terrain,
                p.x,
                p.y,
                terrain.solids().fixed().corners().x(corner),
                terrain.solids().fixed().corners().y(corner));
    }

    /** Follows the search to the goal, pulling the way tight as it grows. */
    private void collectTurns(FlatTerrain terrain, GoalSearch search, int entrance) {
        Corners corners = terrain.solids().fixed().corners();
        for (int corner = entrance; corner != GoalSearch.NONE; corner = search.onward(corner)) {
            cutTurnsBefore(terrain, corners.x(corner), corners.y(corner));
            turns.add(corner);
        }
        cutTurnsBefore(terrain, goal.x, goal.y);
    }

    private void cutTurnsBefore(FlatTerrain terrain, double x, double y) {
        Corners corners = terrain.solids().fixed().corners();
        for (int last = turns.size() - 1; last >= 0; last--) {
            double fromX = last == 0 ? start.x : corners.x(turns.get(last - 1));
            double fromY = last == 0 ? start.y : corners.y(turns.get(last - 1));
            steps++;
            if (corners.isWrapped(turns.get(last), fromX, fromY, x, y) || !isClear(terrain, fromX, fromY, x, y)) {
                return;
            }
            turns.removeLast();
        }
    }

    private boolean isClear(FlatTerrain terrain, double ax, double ay, double bx, double by) {
        steps += STEPS_PER_LINE;
        return !terrain.solids().fixed().crosses(ax, ay, bx, by, FlatTerrain.WALK_MARGIN);
    }

    private Path toPath(Corners corners, boolean withStart) {
        double[] coordinates = new double[2 * (turns.size() + (withStart ? 2 : 1))];
        int at = 0;
        if (withStart) {
            coordinates[at++] = start.x;
            coordinates[at++] = start.y;
        }
        for (int i = 0; i < turns.size(); i++) {
            coordinates[at++] = corners.x(turns.get(i));
            coordinates[at++] = corners.y(turns.get(i));
        }
        coordinates[at] = goal.x;
        coordinates[at + 1] = goal.y;
        return new Path(coordinates);
    }
}
