package dev.throng.engine.space.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Shortcuts;
import dev.throng.engine.space.solid.Edges;
import dev.throng.engine.space.solid.Solids;

/** The nodes that a {@link DetourSearch} has yet to try from the one where it stands. Owned by one thread. */
final class Candidates {
    /** How many of the nearest links are tried from a node that is not on the roadmap. */
    private static final int NEAR_LINKS = 8;

    final IntArrayList waiting = new IntArrayList();

    private final NodeHeap byDistance = new NodeHeap();

    /** The two corners beside this one on its ring. */
    void addNeighbours(PathNodes nodes, int corner) {
        Solids layer = nodes.layerOf(corner);
        int part = layer.partOf(corner - nodes.firstOfLayer(corner));
        int first = nodes.firstOfLayer(corner) + layer.firstEdge(part);
        waiting.add(first + layer.part(part).edges().next(corner - first));
        waiting.add(first + layer.part(part).edges().previous(corner - first));
    }

    /**
     * The ways round an edge that is in the way, named by its first corner: follows its ring in both directions for as
     * long as that shows the same side to the eye, and takes ever fewer of the corners on the way.
     */
    void addWaysRound(PathNodes nodes, int corner, Point eye) {
        Solids layer = nodes.layerOf(corner);
        int part = layer.partOf(corner - nodes.firstOfLayer(corner));
        int first = nodes.firstOfLayer(corner) + layer.firstEdge(part);
        Edges edges = layer.part(part).edges();
        int edge = corner - first;
        boolean outside = edges.side(edge, eye.x, eye.y) >= 0;
        int ahead = edges.next(edge);
        for (int passed = 0; ahead != edge && (edges.side(ahead, eye.x, eye.y) >= 0) == outside; passed++) {
            addIfDue(first + ahead, passed);
            ahead = edges.next(ahead);
        }
        waiting.add(first + ahead);
        int behind = edge;
        for (int passed = 0;
                edges.previous(behind) != edge && (edges.side(edges.previous(behind), eye.x, eye.y) >= 0) == outside;
                passed++) {
            addIfDue(first + behind, passed);
            behind = edges.previous(behind);
        }
        waiting.add(first + behind);
    }

    private void addIfDue(int corner, int passed) {
        if (Integer.bitCount(passed) <= 1) {
            waiting.add(corner);
        }
    }

    void addLinks(PathNodes nodes, Point from, boolean all) {
        byDistance.clear();
        for (int end = 0; end < nodes.links.count(); end++) {
            if (nodes.links.isEntry(end)) {
                Vec place = nodes.links.place(end);
                byDistance.add(nodes.firstLinkEnd + end, Vec.length(place.x() - from.x, place.y() - from.y));
            }
        }
        for (int taken = 0; byDistance.size() > 0 && (all || taken < NEAR_LINKS); taken++) {
            waiting.add(byDistance.removeLowest());
        }
    }

    /** The entries of the few shortcuts that look best from a place, since walls may spoil the very best. */
    void addShortcuts(PathNodes nodes, Heuristic heuristic, Point from) {
        Shortcuts shortcuts = nodes.terrain.shortcuts();
        byDistance.clear();
        for (int i = 0; i < shortcuts.size(); i++) {
            Vec entry = shortcuts.get(i).entry();
            double cost = Vec.length(entry.x() - from.x, entry.y() - from.y) + heuristic.fromEntry(i);
            byDistance.add(nodes.firstLinkEnd + shortcuts.get(i).end(), cost);
        }
        for (int taken = 0; byDistance.size() > 0 && taken < NEAR_LINKS; taken++) {
            waiting.add(byDistance.removeLowest());
        }
    }

    /** The entry of the shortcut that looks best from a place, however far off it lies. */
    void addBestShortcut(PathNodes nodes, Heuristic heuristic, Point from) {
        int target = heuristic.targets() == 1 ? 0 : heuristic.bestTarget(from.x, from.y);
        if (target > 0) {
            waiting.add(nodes.firstLinkEnd + heuristic.end(target));
        }
    }

    void addAllObstacles(PathNodes nodes) {
        Solids solids = nodes.solids;
        for (int part = 1; part < solids.parts(); part++) {
            for (int corner = solids.firstEdge(part);
                    solids.isOn(part) && corner < solids.firstEdge(part + 1);
                    corner++) {
                waiting.add(corner);
            }
        }
    }

    void addAll(IntArrayList corners) {
        for (int i = 0; i < corners.size(); i++) {
            waiting.add(corners.get(i));
        }
    }
}
