package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.mesh.Triangles;

/** The memory that searches on a mesh use again and again. It holds on to no level. Owned by one thread. */
final class MeshScratch {
    final NodeHeap heap = new NodeHeap();
    final Cones cones = new Cones();
    final StampedSet settled = new StampedSet();
    final IntArrayList settledInOrder = new IntArrayList();

    private final StampedSet reached = new StampedSet();
    private double[] costs = new double[0];
    private int[] parents = new int[0];

    // The nodes that are not the search mesh's own, chained by cell.
    private final StampedSet cellsWithExtras = new StampedSet();
    private int[] firstExtras = new int[0];
    private int[] nextExtras = new int[0];

    void begin(MeshNodes nodes) {
        int cells = nodes.searchMesh.cells().count();
        if (costs.length < nodes.count()) {
            costs = new double[nodes.count() + 256];
            parents = new int[costs.length];
            nextExtras = new int[costs.length];
        }
        if (firstExtras.length < cells) {
            firstExtras = new int[cells];
        }
        heap.clear();
        cones.clear();
        settledInOrder.clear();
        settled.reset(costs.length);
        reached.reset(costs.length);
        cellsWithExtras.reset(cells);
        for (int node = nodes.searchMesh.waypointNumbers(); node < nodes.count(); node++) {
            if (nodes.endOf(node) < 0 || nodes.isEntry(nodes.endOf(node))) {
                int cell = nodes.get(node).cell();
                nextExtras[node] = firstExtraIn(cell);
                firstExtras[cell] = node;
                cellsWithExtras.add(cell);
            }
        }
    }

    int firstExtraIn(int cell) {
        return cellsWithExtras.has(cell) ? firstExtras[cell] : Triangles.NONE;
    }

    int nextExtra(int node) {
        return nextExtras[node];
    }

    /** Of the cheapest way to a node that is known. */
    double costOf(int node) {
        return reached.has(node) ? costs[node] : Double.POSITIVE_INFINITY;
    }

    int parentOf(int node) {
        return parents[node];
    }

    void setWay(int node, int parent, double cost) {
        reached.add(node);
        parents[node] = parent;
        costs[node] = cost;
    }
}
