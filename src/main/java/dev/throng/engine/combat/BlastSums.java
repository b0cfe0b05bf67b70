package dev.throng.engine.combat;

import dev.throng.engine.space.index.BoxTree;
import dev.throng.engine.space.index.BoxTree.Cell;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.team.Relation;
import dev.throng.engine.team.Relations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sums what many blasts do to each victim without visiting each pair: a blast adds its amount once to each largest box
 * that it covers, and a victim takes the sum of the boxes round it.
 */
final class BlastSums {
    /** All that one agent takes. {@code last} is the latest of the blasts that hit it. */
    record Hit(long victim, double amount, Blast last) {}

    private final BlastTargets targets;
    private final BoxTree tree;
    private final BlastCover cover;

    // By box. A blast is known by its place in the list, from 1.
    private final double[] amounts;
    private final int[] latest;

    // By target.
    private final double[] taken;
    private final int[] latestTaken;

    BlastSums(BlastTargets targets, Level level) {
        this.targets = targets;
        tree = new BoxTree(targets);
        cover = new BlastCover(targets, tree, level);
        amounts = new double[tree.cellCount()];
        latest = new int[tree.cellCount()];
        taken = new double[targets.size()];
        latestTaken = new int[targets.size()];
    }

    long boxesTested() {
        return cover.boxesTested();
    }

    /** The hits in id order. Call it once. {@code afterEach} runs after each blast, and may throw to stop the work. */
    List<Hit> of(List<Blast> blasts, LongToIntFunction teamOf, Relations relations, Runnable afterEach) {
        // In the order of their first blasts, because rounding must not depend on the teams' numbers.
        Map<Integer, List<Integer>> byTeam = new LinkedHashMap<>();
        for (int i = 0; i < blasts.size(); i++) {
            byTeam.computeIfAbsent(teamOf.applyAsInt(blasts.get(i).dealer()), team -> new ArrayList<>())
                    .add(i);
        }
        IntConsumer addBlastsOf = team -> {
            for (int i : byTeam.getOrDefault(team, List.of())) {
                Blast blast = blasts.get(i);
                cover.find(blast, team, cell -> {
                    amounts[cell.number] += blast.amount();
                    latest[cell.number] = Math.max(latest[cell.number], i + 1);
                });
                afterEach.run();
            }
        };
        if (relations.isEmpty()) {
            sumAmongHostiles(byTeam.keySet(), addBlastsOf);
        } else {
            for (int team : byTeam.keySet()) {
                clearBoxes();
                addBlastsOf.accept(team);
                IntStream.range(0, targets.size())
                        .filter(entry -> relations.between(team, targets.group(entry)) == Relation.HOSTILE)
                        .forEach(this::collect);
            }
        }
        return IntStream.range(0, targets.size())
                .filter(entry -> latestTaken[entry] != 0)
                .mapToObj(entry -> new Hit(
                        targets.ref(entry),
                        Math.min(taken[entry], Double.MAX_VALUE),
                        blasts.get(latestTaken[entry] - 1)))
                .sorted(Comparator.comparingLong(Hit::victim))
                .toList();
    }

    /** Where all teams are hostile, two passes serve any number of them. */
    private void sumAmongHostiles(Set<Integer> dealing, IntConsumer addBlastsOf) {
        Map<Integer, List<Integer>> members = IntStream.range(0, targets.size())
                .boxed()
                .collect(Collectors.groupingBy(entry ->
                        dealing.contains(targets.group(entry)) ? targets.group(entry) : SpatialIndex.NO_GROUP));
        // Each team collects before its own blasts are added: in one pass from the teams before it, in the other from
        // those after it. Taking its own from a grand total would round small amounts away.
        List<Integer> teams = new ArrayList<>(dealing);
        for (int pass = 0; pass < 2; pass++) {
            clearBoxes();
            for (int team : teams) {
                members.getOrDefault(team, List.of()).forEach(this::collect);
                addBlastsOf.accept(team);
            }
            Collections.reverse(teams);
        }
        members.getOrDefault(SpatialIndex.NO_GROUP, List.of()).forEach(this::collect);
    }

    private void clearBoxes() {
        Arrays.fill(amounts, 0);
        Arrays.fill(latest, 0);
    }

    private void collect(int entry) {
        for (Cell cell = tree.leafOf(entry); cell != null; cell = cell.parent) {
            taken[entry] += amounts[cell.number];
            latestTaken[entry] = Math.max(latestTaken[entry], latest[cell.number]);
        }
    }
}
