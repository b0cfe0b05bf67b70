package dev.throng.engine.space.path;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.CarvedMesh;
import dev.throng.engine.space.level.LinkEnds;
import dev.throng.engine.space.level.MeshState;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The places where a path on a mesh can turn at present, and which of them a point sees. Its nodes are the waypoints
 * that matter, in the order of their cells, and the ends of the usable links. Immutable.
 */
final class VisibilityGraph {
    private final MeshState state;
    private final SearchMesh mesh;
    private final Waypoint[] nodes;

    /** By node, the end of a link that it is, or -1. */
    private final int[] ends;

    /** By cell, its first node. That of the next cell ends them. */
    private final int[] firstInCell;

    VisibilityGraph(MeshState state, CarvedMesh.Routes routes) {
        this.state = state;
        mesh = routes.searchMesh();
        List<Node> found = new ArrayList<>();
        for (int cell = 0; cell < mesh.cells().count(); cell++) {
            for (int number = mesh.firstIn(cell); number < mesh.endIn(cell); number++) {
                Waypoint point = mesh.waypoint(number);
                if (point.volume() == NONE || state.isOn(point.volume())) {
                    found.add(new Node(point, -1));
                }
            }
        }
        for (int end = 0; end < routes.ends().size(); end++) {
            if (state.isEntry(end) || state.isEntry(LinkEnds.opposite(end))) {
                found.add(new Node(routes.ends().get(end), end));
            }
        }
        found.sort(Comparator.comparingInt(node -> node.point().cell()));

        nodes = found.stream().map(Node::point).toArray(Waypoint[]::new);
        ends = found.stream().mapToInt(Node::end).toArray();
        firstInCell = new int[mesh.cells().count() + 1];
        for (Waypoint node : nodes) {
            firstInCell[node.cell() + 1]++;
        }
        for (int cell = 1; cell < firstInCell.length; cell++) {
            firstInCell[cell] += firstInCell[cell - 1];
        }
    }

    private record Node(Waypoint point, int end) {}

    int size() {
        return nodes.length;
    }

    Waypoint node(int node) {
        return nodes[node];
    }

    /** Which end of a link a node is, or -1. */
    int endOf(int node) {
        return ends[node];
    }

    /** The node from which a link leads to this one, or -1. */
    int linkedFrom(int node) {
        int entry = ends[node] < 0 ? -1 : LinkEnds.opposite(ends[node]);
        for (int other = 0; entry >= 0 && state.isEntry(entry) && other < ends.length; other++) {
            if (ends[other] == entry) {
                return other;
            }
        }
        return -1;
    }

    /**
     * Lists the nodes to which a shortest path could go straight from a point.
     *
     * @param target another point, for which it fills in {@link VisibleNodes#costToTarget}
     */
    void lookFrom(Waypoint eye, @Nullable Waypoint target, Cones cones, VisibleNodes out) {
        out.clear();
        cones.clear();
        Sweep sweep = new Sweep(eye, target, cones, out);
        sweep.start(0, 0, 0, 0);
        for (int cone = 0; cone < cones.size(); cone++) {
            sweep.follow(
                    cones.edge(cone), cones.rightX(cone), cones.rightY(cone), cones.leftX(cone), cones.leftY(cone));
        }
    }

    /** Follows every cone to its end. */
    private final class Sweep extends ConeTracer {
        private final @Nullable Waypoint target;
        private final int targetCell;
        private final Cones cones;
        private final VisibleNodes out;

        Sweep(Waypoint eye, @Nullable Waypoint target, Cones cones, VisibleNodes out) {
            super(VisibilityGraph.this.state, VisibilityGraph.this.mesh, eye);
            this.target = target;
            this.cones = cones;
            this.out = out;
            targetCell = target == null ? NONE : target.cell();
        }

        @Override
        void visit(int cell, double rightX, double rightY, double leftX, double leftY) {
            out.looks++;
            for (int node = firstInCell[cell]; node < firstInCell[cell + 1]; node++) {
                Waypoint point = nodes[node];
                double x = point.x() - eye.x();
                double y = point.y() - eye.y();
                if (isWithin(x, y, rightX, rightY, leftX, leftY)) {
                    double length = Vec.length(x, y);
                    if (point.isTangent(x, y, length) && eye.isTangent(x, y, length)) {
                        out.add(node, length + surchargeTo(point));
                    }
                }
            }
            if (cell == targetCell && target != null) {
                double x = target.x() - eye.x();
                double y = target.y() - eye.y();
                if (isWithin(x, y, rightX, rightY, leftX, leftY)) {
                    out.costToTarget = Vec.length(x, y) + surchargeTo(target);
                }
            }
        }

        private double surchargeTo(Waypoint point) {
            return state.carved().hasCosts() ? mesh.surcharge(eye, point, crossed -> out.looks += crossed) : 0;
        }

        @Override
        void queue(int entered, double rightX, double rightY, double leftX, double leftY) {
            cones.add(NONE, entered, rightX, rightY, leftX, leftY);
        }
    }
}
