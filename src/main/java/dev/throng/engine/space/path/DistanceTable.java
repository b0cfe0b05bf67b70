package dev.throng.engine.space.path;

import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.level.MeshTerrain;
import dev.throng.engine.space.level.PathGraph;
import dev.throng.engine.space.mesh.SearchMesh;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways between all pairs of nodes of a small mesh, so that a path needs no search. A row is worked out when
 * it is first read, and follows from the level alone. That work is therefore never counted in steps, and the limits on
 * the mesh's size bound it instead. Safe on any thread.
 */
final class DistanceTable implements PathGraph {
    private static final int MOST_NODES = 384;
    private static final int MOST_CELLS = 2048;

    /** The waypoints on the borders of regions see each other in every direction, which makes the graph dense. */
    private static final int MOST_ON_BORDERS = 96;

    /** The price of any level has room for a table of this size. */
    private static final int PRICED_BYTES = 4096;

    private static final PathGraph TOO_LARGE = new PathGraph() {};

    /**
     * The ways to one node.
     *
     * @param costs by the node that they start from; infinite if there is none
     * @param onward by node, the next on its way
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Row(float[] costs, short[] onward) {}

    /** The nodes from which one leg or link leads to a node. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Neighbours(short[] nodes, float[] costs) {}

    final VisibilityGraph graph;
    private final MeshState state;
    private final int cells;

    // A thread that misses another's entry only works it out again: the records' final fields publish it safely.
    private final @Nullable Row[] rows;
    private final @Nullable Neighbours[] neighbours;

    private DistanceTable(MeshState state, CarvedMesh.Routes routes) {
        this.state = state;
        graph = new VisibilityGraph(state, routes);
        cells = routes.searchMesh().cells().count();
        rows = new Row[graph.size()];
        neighbours = new Neighbours[graph.size()];
    }

    /** That of a terrain as it stands, or null if its mesh is too large for one. */
    static @Nullable DistanceTable of(MeshTerrain terrain) {
        return terrain.pathGraph(DistanceTable::build) instanceof DistanceTable table ? table : null;
    }

    private static PathGraph build(MeshTerrain terrain) {
        CarvedMesh.Routes routes = terrain.routes();
        SearchMesh mesh = routes.searchMesh();
        boolean isSmall = mesh.cells().count() <= MOST_CELLS
                && mesh.waypointsOnBorders() <= MOST_ON_BORDERS
                && mesh.waypoints() + routes.ends().size() <= MOST_NODES;
        return isSmall ? new DistanceTable(terrain.state(), routes) : TOO_LARGE;
    }

    /** A row takes 6 bytes for each node, and so does a list of neighbours at worst. */
    @Override
    public long extraBytes() {
        return Math.max(0, graph.size() * (12L * graph.size() + 140) + 4L * cells - PRICED_BYTES);
    }

    Row waysTo(int node) {
        Row row = rows[node];
        if (row == null) {
            row = searchBackFrom(node);
            rows[node] = row;
        }
        return row;
    }

    /** Dijkstra's search. */
    private Row searchBackFrom(int goal) {
        float[] costs = new float[graph.size()];
        short[] onward = new short[graph.size()];
        Arrays.fill(costs, Float.POSITIVE_INFINITY);
        costs[goal] = 0;
        NodeHeap open = new NodeHeap(32);
        open.add(goal, 0);

        while (open.size() > 0) {
            double key = open.lowestKey();
            int node = open.removeLowest();
            if (key > costs[node]) {
                continue;
            }
            Neighbours before = neighboursOf(node);
            for (int i = 0; i < before.nodes().length; i++) {
                int other = before.nodes()[i];
                float cost = costs[node] + before.costs()[i];
                if (cost < costs[other]) {
                    costs[other] = cost;
                    onward[other] = (short) node;
                    open.add(other, cost);
                }
            }
        }
        return new Row(costs, onward);
    }

    private Neighbours neighboursOf(int node) {
        Neighbours known = neighbours[node];
        if (known == null) {
            known = findNeighbours(node);
            neighbours[node] = known;
        }
        return known;
    }

    private Neighbours findNeighbours(int node) {
        VisibleNodes seen = new VisibleNodes();
        graph.lookFrom(graph.node(node), null, new Cones(), seen);
        int entry = graph.linkedFrom(node);
        if (entry >= 0) {
            seen.add(entry, state.cost(graph.endOf(entry)));
        }

        short[] nodes = new short[seen.size()];
        float[] costs = new float[seen.size()];
        for (int i = 0; i < seen.size(); i++) {
            nodes[i] = (short) seen.node(i);
            costs[i] = seen.cost(i);
        }
        return new Neighbours(nodes, costs);
    }
}
