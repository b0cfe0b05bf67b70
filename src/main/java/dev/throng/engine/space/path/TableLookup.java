package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a way from a {@link DistanceTable}: the cheapest pair of a node that the start sees and one that the goal sees.
 * Requests with the same goal share what it sees. Owned by one thread.
 */
final class TableLookup {
    /** So many entries of the table take about as long to read as one cell takes to look into. */
    private static final int ENTRIES_PER_LOOK = 8;

    /** A way by a corner must be cheaper than the straight line by more than the table's floats can be wrong. */
    private static final double ROUNDING = 1e-6;

    private static final class Goal {
        final VisibleNodes seen = new VisibleNodes();

        @Nullable
        DistanceTable table;

        @Nullable
        Waypoint place;
    }

    private final Cones cones;
    private final Goal[] goals = new Goal[GoalMemories.SHARED_GOALS];
    private final VisibleNodes fromStart = new VisibleNodes();
    private final IntArrayList way = new IntArrayList();
    private int goalsSeen;
    private int looks;

    TableLookup(Cones cones) {
        this.cones = cones;
        Arrays.setAll(goals, i -> new Goal());
    }

    void forgetGoals() {
        for (int i = 0; i < Math.min(goalsSeen, goals.length); i++) {
            goals[i].table = null;
        }
        goalsSeen = 0;
    }

    /** What the last {@link #find} cost. */
    int looks() {
        return looks;
    }

    /** The nodes between two places, in a list that lasts until the next call; or null if there is no way. */
    @Nullable
    IntArrayList find(DistanceTable table, Waypoint from, Waypoint to) {
        table.graph.lookFrom(from, to, cones, fromStart);
        looks = fromStart.looks;
        VisibleNodes fromGoal = seenFrom(table, to);

        double least = fromStart.costToTarget * (1 - ROUNDING);
        int first = -1;
        int last = -1;
        for (int g = 0; g < fromGoal.size(); g++) {
            float[] costs = table.waysTo(fromGoal.node(g)).costs();
            for (int s = 0; s < fromStart.size(); s++) {
                float cost = fromStart.cost(s) + costs[fromStart.node(s)] + fromGoal.cost(g);
                if (cost < least) {
                    least = cost;
                    first = fromStart.node(s);
                    last = fromGoal.node(g);
                }
            }
        }
        looks += fromGoal.size() * fromStart.size() / ENTRIES_PER_LOOK;

        way.elementsCount = 0;
        if (first >= 0) {
            short[] onward = table.waysTo(last).onward();
            for (int node = first; node != last; node = onward[node]) {
                way.add(node);
            }
            way.add(last);
        }
        return least < Double.POSITIVE_INFINITY ? way : null;
    }

    private VisibleNodes seenFrom(DistanceTable table, Waypoint place) {
        for (int i = 0; i < Math.min(goalsSeen, goals.length); i++) {
            if (table.equals(goals[i].table) && place.equals(goals[i].place)) {
                return goals[i].seen;
            }
        }
        Goal goal = goals[goalsSeen++ % goals.length];
        goal.table = table;
        goal.place = place;
        table.graph.lookFrom(place, null, cones, goal.seen);
        looks += goal.seen.looks;
        return goal.seen;
    }
}
