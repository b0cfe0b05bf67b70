package dev.throng.engine.space.mesh;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The waypoints in each cell of a {@link SearchMesh}, and the corners among its vertices. A copy can undo its changes. */
final class CellContents {
    final List<Waypoint> waypoints;

    /** By cell, the number of its first waypoint and the one after its last. */
    int[] ranges;

    /** See {@link SearchMesh#cornerAt}. */
    int[] volumeOfVertex;

    /** How many waypoints are in no cell any more. */
    int dropped;

    private final IntArrayList changedCells = new IntArrayList();
    private final IntArrayList changedVertices = new IntArrayList();

    CellContents(List<Waypoint> all, Triangles cells, int[] volumeOfVertex) {
        this.volumeOfVertex = volumeOfVertex;
        waypoints = new ArrayList<>(all.size());
        ranges = new int[2 * cells.count()];
        add(all);
        changedCells.release();
    }

    CellContents(CellContents original) {
        waypoints = new ArrayList<>(original.waypoints);
        ranges = original.ranges.clone();
        volumeOfVertex = original.volumeOfVertex.clone();
    }

    /** Makes a copy equal to its original again. */
    void reset(CellContents original) {
        waypoints.subList(original.waypoints.size(), waypoints.size()).clear();
        for (int i = 0; i < changedCells.size(); i++) {
            int at = 2 * changedCells.get(i);
            ranges[at] = at < original.ranges.length ? original.ranges[at] : 0;
            ranges[at + 1] = at < original.ranges.length ? original.ranges[at + 1] : 0;
        }
        for (int i = 0; i < changedVertices.size(); i++) {
            int vertex = changedVertices.get(i);
            volumeOfVertex[vertex] =
                    vertex < original.volumeOfVertex.length ? original.volumeOfVertex[vertex] : SearchMesh.NO_CORNER;
        }
        changedCells.clear();
        changedVertices.clear();
        dropped = 0;
    }

    /** Makes room for the cells and vertices that cuts have added. */
    void growTo(Triangles cells) {
        if (ranges.length < 2 * cells.count()) {
            ranges = Arrays.copyOf(ranges, 2 * (cells.count() + cells.count() / 8));
        }
        int known = volumeOfVertex.length;
        if (known < cells.vertices()) {
            volumeOfVertex = Arrays.copyOf(volumeOfVertex, cells.vertices() + cells.vertices() / 8);
            Arrays.fill(volumeOfVertex, known, volumeOfVertex.length, SearchMesh.NO_CORNER);
        }
    }

    void markCorner(int vertex, int cause) {
        changedVertices.add(vertex);
        volumeOfVertex[vertex] = WaypointFinder.either(volumeOfVertex[vertex], cause);
    }

    void empty(int cell) {
        changedCells.add(cell);
        dropped += ranges[2 * cell + 1] - ranges[2 * cell];
        ranges[2 * cell + 1] = ranges[2 * cell];
    }

    /** Their cells must be empty. */
    void add(List<Waypoint> added) {
        for (Waypoint point :
                added.stream().sorted(Comparator.comparingInt(Waypoint::cell)).toList()) {
            int at = 2 * point.cell();
            if (ranges[at] == ranges[at + 1]) {
                changedCells.add(point.cell());
                ranges[at] = waypoints.size();
            }
            waypoints.add(point);
            ranges[at + 1] = waypoints.size();
        }
    }
}
