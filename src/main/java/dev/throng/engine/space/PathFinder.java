package dev.throng.engine.space;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds short ways round walls. Requests with the same goal in one tick share a search. Results and step counts depend
 * only on the calls since {@link #beginTick}. Owned by one thread; once its scratch has grown it allocates only paths.
 */
public final class PathFinder {
    /** The steps that a world spends on paths in a tick: about 3 ms. */
    public static final int STEPS_PER_TICK = 30_000;

    private static final int SHARED_GOALS = 8;

    /** How many corners round a start or goal are tried as its way onto the roadmap. */
    private static final int NEIGHBOURS = 40;

    private static final int STEPS_PER_LINE = 2;
    private static final int STEPS_PER_NEIGHBOURHOOD = 16;
    private static final int EDGES_PER_STEP = 4;

    /** The most recently used comes first. */
    private final GoalSearch[] searches = new GoalSearch[SHARED_GOALS];

    private final FreePlaceSearch freePlaces = new FreePlaceSearch();
    private final Neighbourhood neighbourhood = new Neighbourhood();
    private final IntList entrances = new IntList();
    private final IntList turns = new IntList();
    private final Point start = new Point();
    private final Point goal = new Point();
    private int goals;
    private int steps;

    public PathFinder() {
        Arrays.setAll(searches, i -> new GoalSearch());
    }

    /** Zeroes the step count and forgets the shared searches. */
    public void beginTick() {
        steps = 0;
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
        steps++;
        if (!placeFreely(terrain, start, ax, ay) || !placeFreely(terrain, goal, bx, by)) {
            return null;
        }
        turns.clear();
        if (!isClear(terrain, start.x, start.y, goal.x, goal.y)) {
            Roadmap roadmap = terrain.roadmap();
            GoalSearch search = searchFromGoal(terrain, roadmap);
            findEntrances(terrain, roadmap, start);
            int entrance = search.bestEntrance(roadmap, start.x, start.y, entrances);
            steps += search.steps();
            if (entrance == GoalSearch.NONE) {
                return null;
            }
            collectTurns(terrain, search, entrance);
        }
        return toPath(terrain.corners(), start.x != ax || start.y != ay);
    }

    private boolean placeFreely(Terrain terrain, Point p, double x, double y) {
        p.set(x, y);
        if (terrain.isFree(x, y)) {
            return true;
        }
        steps += freePlaces.moveToOwnSide(terrain, p) / EDGES_PER_STEP;
        return terrain.isFree(p.x, p.y);
    }

    private GoalSearch searchFromGoal(Terrain terrain, Roadmap roadmap) {
        int index = 0;
        while (index < goals && !searches[index].leadsTo(roadmap, goal.x, goal.y)) {
            index++;
        }
        if (index == goals) {
            goals = Math.min(goals + 1, SHARED_GOALS);
            index = goals - 1;
            findEntrances(terrain, roadmap, goal);
            searches[index].begin(roadmap, goal.x, goal.y, entrances);
        }
        GoalSearch search = searches[index];
        System.arraycopy(searches, 0, searches, 1, index);
        searches[0] = search;
        return search;
    }

    private void findEntrances(Terrain terrain, Roadmap roadmap, Point p) {
        steps += STEPS_PER_NEIGHBOURHOOD;
        entrances.clear();
        Corners corners = roadmap.corners();
        IntList near = roadmap.cornersRound(p.x, p.y, NEIGHBOURS, neighbourhood);
        for (int i = 0; i < near.size(); i++) {
            int corner = near.get(i);
            if ((i < neighbourhood.adjacent() || entrances.size() == 0 || corners.isGrazedFrom(corner, p.x, p.y))
                    && roadmap.region(corner) != Roadmap.NO_REGION
                    && isClear(terrain, p.x, p.y, corners.x(corner), corners.y(corner))) {
                entrances.add(corner);
            }
        }
    }

    /** Follows the search to the goal, leaving out each corner that can be cut. */
    private void collectTurns(Terrain terrain, GoalSearch search, int entrance) {
        Corners corners = terrain.corners();
        double x = start.x;
        double y = start.y;
        for (int corner = entrance; corner != GoalSearch.NONE; corner = search.onward(corner)) {
            int next = search.onward(corner);
            boolean last = next == GoalSearch.NONE;
            if (!isClear(terrain, x, y, last ? goal.x : corners.x(next), last ? goal.y : corners.y(next))) {
                turns.add(corner);
                x = corners.x(corner);
                y = corners.y(corner);
            }
        }
    }

    private boolean isClear(Terrain terrain, double ax, double ay, double bx, double by) {
        steps += STEPS_PER_LINE;
        return terrain.isClear(ax, ay, bx, by);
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
