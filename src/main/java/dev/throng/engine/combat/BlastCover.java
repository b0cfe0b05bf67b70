package dev.throng.engine.combat;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.space.Cone;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.BoxTree;
import dev.throng.engine.space.index.BoxTree.Cell;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Shadows;
import java.util.function.Consumer;

/** Finds whom a blast hits as a few boxes of a tree, with the result that a test of each victim would have. */
final class BlastCover {
    /** Casting the shadows of this many triangles costs about what one victim's own ray does. */
    private static final int TRIANGLES_PER_TARGET = 4;

    private final BlastTargets targets;
    private final BoxTree tree;
    private final Level level;
    private final Shadows shadows;

    // By box: whether shadows hold for all its targets, and whether those are also on one floor.
    private final boolean[] takesShadows;
    private final boolean[] isOneFloor;

    private long boxesTested;

    /** The search for one blast among the targets of one layer, whose bodies are all like {@code body}. */
    private record Search(Blast blast, int team, AgentType body, boolean hasShadows, Consumer<Cell> hit) {}

    BlastCover(BlastTargets targets, BoxTree tree, Level level) {
        this.targets = targets;
        this.tree = tree;
        this.level = level;
        shadows = new Shadows(level);
        takesShadows = new boolean[tree.cellCount()];
        isOneFloor = new boolean[tree.cellCount()];
        survey(tree.root());
    }

    /** The measure of its work so far. Each box costs at most one ray. */
    long boxesTested() {
        return boxesTested;
    }

    /** Reports boxes that hold each victim once, and nobody else who is hostile to {@code team}. */
    void find(Blast blast, int team, Consumer<Cell> hit) {
        findInLayers(tree.root(), blast, team, hit);
    }

    private void survey(Cell cell) {
        if (cell.low == null || cell.high == null) {
            takesShadows[cell.number] = shadows.holdFor(cell.left, cell.bottom, cell.lowest);
            isOneFloor[cell.number] = true;
            return;
        }
        survey(cell.low);
        survey(cell.high);
        int a = tree.sampleOf(cell.low);
        takesShadows[cell.number] = takesShadows[cell.low.number] && takesShadows[cell.high.number];
        isOneFloor[cell.number] = isOneFloor[cell.low.number]
                && isOneFloor[cell.high.number]
                && (!level.hasFloors() || passes(targets.x(a), targets.y(a), targets.z(a), tree.sampleOf(cell.high)));
    }

    private void findInLayers(Cell cell, Blast blast, int team, Consumer<Cell> hit) {
        if (misses(blast, team, cell)) {
            return;
        }
        if (!cell.isOneLayer() && cell.low != null && cell.high != null) {
            findInLayers(cell.low, blast, team, hit);
            findInLayers(cell.high, blast, team, hit);
            return;
        }
        AgentType body = targets.body(tree.sampleOf(cell));
        int end = ignoresWalls(blast, body, cell)
                ? 0
                : shadows.castFrom(
                        new Vec(blast.x(), blast.y(), blast.z()),
                        body.eyeHeight() / 2,
                        blast.radius(),
                        cell,
                        TRIANGLES_PER_TARGET * cell.size());
        find(new Search(blast, team, body, end != Shadows.UNKNOWN, hit), cell, 0, Math.max(0, end));
    }

    /** The shadows from {@code first} up to {@code end} are those that may fall on the box. */
    private void find(Search search, Cell cell, int first, int end) {
        Blast blast = search.blast;
        if (misses(blast, search.team, cell)) {
            return;
        }
        boolean needsNoLine = ignoresWalls(blast, search.body, cell);
        boolean isNarrowed = search.hasShadows && takesShadows[cell.number] && needsLine(blast, search.body, cell);
        int partial = isNarrowed ? shadows.narrow(first, end, cell) : end;
        if (partial == Shadows.HIDDEN) {
            return;
        }
        // With no shadow on a patch of one floor, the line to one of its targets speaks for all.
        boolean isAlike = needsNoLine || (isNarrowed && partial == end && isOneFloor[cell.number]);
        if (cell.low != null && cell.high != null && !(isAlike && covers(blast, cell))) {
            find(search, cell.low, isNarrowed ? end : first, partial);
            find(search, cell.high, isNarrowed ? end : first, partial);
        } else if (needsNoLine
                || (isAlike && !level.hasFloors())
                || passes(blast.x(), blast.y(), blast.z(), tree.sampleOf(cell))) {
            search.hit.accept(cell);
        }
    }

    private boolean passes(double x, double y, double z, int target) {
        double height = targets.body(target).eyeHeight() / 2;
        return level.passesBlow(x, y, z, targets.x(target), targets.y(target), targets.z(target), height);
    }

    /** Whether nothing can shelter anybody in the box. A floor shelters even from a blast that passes walls. */
    private boolean ignoresWalls(Blast blast, AgentType body, Cell cell) {
        return !blast.wallsBlock()
                && (!level.hasFloors()
                        || Math.max(cell.highest - blast.z(), blast.z() - cell.lowest) < body.headroom());
    }

    /** Whether everybody in the box needs a clear line. */
    private boolean needsLine(Blast blast, AgentType body, Cell cell) {
        return blast.wallsBlock()
                || (level.hasFloors()
                        && Math.max(cell.lowest - blast.z(), blast.z() - cell.highest) >= body.headroom());
    }

    private boolean misses(Blast blast, int team, Cell cell) {
        boxesTested++;
        Cone cone = blast.cone();
        return cell.group == team
                || cell.isOutside(blast.x(), blast.y(), heightOf(blast), blast.radius())
                || (cone != null
                        && cone.missesDisc(cell.middleX() - blast.x(), cell.middleY() - blast.y(), cell.reach()));
    }

    private boolean covers(Blast blast, Cell cell) {
        Cone cone = blast.cone();
        return cell.isInside(blast.x(), blast.y(), heightOf(blast), blast.radius())
                && (cone == null
                        || cone.containsDisc(cell.middleX() - blast.x(), cell.middleY() - blast.y(), cell.reach()));
    }

    private double heightOf(Blast blast) {
        return level.hasFloors() ? blast.z() : 0;
    }
}
