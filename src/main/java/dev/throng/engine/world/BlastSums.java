package dev.throng.engine.world;

import dev.throng.engine.agent.Intent;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.BoxTree;
import dev.throng.engine.space.index.BoxTree.Cell;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.Shadows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sums what many blasts do to each victim without visiting each pair: a blast adds its amount once to each largest box
 * that it covers, and a victim takes the sum of the boxes round it.
 */
final class BlastSums {
    /** All that one agent takes. {@code dealer} has the highest id of those who hit it. */
    record Hit(long victim, double amount, long dealer) {}

    private final SpatialIndex living;
    private final BoxTree tree;
    private final Level level;
    private final Shadows shadows;

    // By box.
    private final double[] amounts;
    private final long[] dealers;

    // By entry of the index.
    private final double[] taken;
    private final long[] lastDealers;

    private long steps;

    BlastSums(SpatialIndex living, BoxTree tree, Level level, List<List<Vec>> walls) {
        this.living = living;
        this.tree = tree;
        this.level = level;
        shadows = new Shadows(walls);
        amounts = new double[tree.cellCount()];
        dealers = new long[tree.cellCount()];
        taken = new double[living.size()];
        lastDealers = new long[living.size()];
    }

    /** The hits in id order. Call it once. {@code afterEach} runs after each blast, and may throw to stop the work. */
    List<Hit> of(List<Intent> blasts, LongToIntFunction teamOf, Runnable afterEach) {
        // In the order of their first blasts, because rounding must not depend on the teams' numbers.
        Map<Integer, List<Intent>> byTeam = new LinkedHashMap<>();
        blasts.forEach(blast -> byTeam.computeIfAbsent(teamOf.applyAsInt(blast.actor), team -> new ArrayList<>())
                .add(blast));
        Map<Integer, List<Integer>> members = IntStream.range(0, living.size())
                .boxed()
                .collect(Collectors.groupingBy(entry ->
                        byTeam.containsKey(living.group(entry)) ? living.group(entry) : SpatialIndex.NO_GROUP));

        // Each team collects before its own blasts are added: in one pass from the teams before it, in the other from
        // those after it. Taking its own from a grand total would round small amounts away.
        List<Integer> teams = new ArrayList<>(byTeam.keySet());
        for (int pass = 0; pass < 2; pass++) {
            Arrays.fill(amounts, 0);
            Arrays.fill(dealers, Refs.NONE);
            for (int team : teams) {
                members.getOrDefault(team, List.of()).forEach(this::collect);
                for (Intent blast : byTeam.getOrDefault(team, List.of())) {
                    add(
                            tree.root(),
                            blast,
                            team,
                            0,
                            blast.wallsBlock ? shadows.castFrom(blast.x, blast.y, blast.radius) : 0);
                    afterEach.run();
                }
            }
            Collections.reverse(teams);
        }
        members.getOrDefault(SpatialIndex.NO_GROUP, List.of()).forEach(this::collect);

        return IntStream.range(0, living.size())
                .filter(entry -> lastDealers[entry] != Refs.NONE)
                .mapToObj(entry ->
                        new Hit(living.key(entry), Math.min(taken[entry], Double.MAX_VALUE), lastDealers[entry]))
                .sorted(Comparator.comparingLong(Hit::victim))
                .toList();
    }

    /** How many boxes it has visited: the measure of its work. */
    long steps() {
        return steps;
    }

    /** The shadows from {@code first} up to {@code end} are those that may fall on the box. */
    private void add(Cell cell, Intent blast, int team, int first, int end) {
        steps++;
        if (cell.group == team || cell.isOutside(blast.x, blast.y, blast.radius)) {
            return;
        }
        int partial = shadows.narrow(first, end, cell.left, cell.bottom, cell.right, cell.top);
        if (partial == Shadows.HIDDEN) {
            return;
        }
        boolean isWhole = partial == end && cell.isInside(blast.x, blast.y, blast.radius);
        if (!isWhole && cell.low != null && cell.high != null) {
            add(cell.low, blast, team, end, partial);
            add(cell.high, blast, team, end, partial);
        } else if (isWhole || level.sees(blast.x, blast.y, cell.left, cell.bottom)) {
            amounts[cell.number] += blast.amount;
            dealers[cell.number] = Math.max(dealers[cell.number], blast.actor);
        }
    }

    private void collect(int entry) {
        for (Cell cell = tree.leafOf(entry); cell != null; cell = cell.parent) {
            steps++;
            taken[entry] += amounts[cell.number];
            lastDealers[entry] = Math.max(lastDealers[entry], dealers[cell.number]);
        }
    }
}
