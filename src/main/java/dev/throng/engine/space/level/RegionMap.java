package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.mesh.HeightRange;
import dev.throng.engine.space.solid.Solid;
import dev.throng.engine.space.solid.Solids;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Where a level's regions lie, and what they do to speeds and to the cost of paths. Immutable. */
public final class RegionMap {
    private final List<Solid> areas;
    private final List<HeightRange> spans;
    private final int[] slow;
    private final Solids slowing;
    private final Solids costly;

    // By part. Speeds are negated, so that the highest value is the lowest speed.
    private final double[] negatedSpeeds;
    private final double[] costs;
    private final Comparator<Solids.Span> dearestFirst;

    RegionMap(List<Region> regions, Runnable checkTime) {
        areas = regions.stream()
                .map(region -> Solid.area(region.area(), region.cost() > 1, checkTime))
                .toList();
        spans = regions.stream().map(Region::span).toList();
        slow = IntStream.range(0, regions.size())
                .filter(i -> regions.get(i).speedScale() != 1
                        && !regions.get(i).area().isEmpty())
                .toArray();
        int[] dear = IntStream.range(0, regions.size())
                .filter(i -> regions.get(i).cost() > 1 && !regions.get(i).area().isEmpty())
                .toArray();
        slowing = solidsOf(slow);
        costly = solidsOf(dear);
        negatedSpeeds =
                byPart(IntStream.of(slow).mapToDouble(i -> -regions.get(i).speedScale()));
        costs = byPart(IntStream.of(dear).mapToDouble(i -> regions.get(i).cost()));
        dearestFirst = Comparator.comparingDouble(span -> -costs[span.part()]);
    }

    private Solids solidsOf(int[] regions) {
        return new Solids(
                Solid.NOTHING, IntStream.of(regions).mapToObj(areas::get).toList());
    }

    private static double[] byPart(DoubleStream values) {
        return DoubleStream.concat(DoubleStream.of(0), values).toArray();
    }

    boolean contains(int region, double x, double y) {
        return areas.get(region).encloses(x, y);
    }

    boolean scalesSpeed() {
        return slowing.hasOthersOn();
    }

    double speedScale(double x, double y) {
        return slowing.hasOthersOn() ? -slowing.highestAt(x, y, negatedSpeeds, -1) : 1;
    }

    boolean spans(int region, double z) {
        return spans.get(region).contains(z);
    }

    /** On a mesh, where a region holds only its own floor. */
    double speedScale(double x, double y, double z) {
        if (!slowing.othersEnclose(x, y)) {
            return 1;
        }
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < slow.length; i++) {
            if (-negatedSpeeds[i + 1] < lowest && spans(slow[i], z) && contains(slow[i], x, y)) {
                lowest = -negatedSpeeds[i + 1];
            }
        }
        return Double.isFinite(lowest) ? lowest : 1;
    }

    /** The regions that cost more than plain ground. */
    public Solids costly() {
        return costly;
    }

    /** What regions add to the cost of a straight line, beyond its length. */
    public double surcharge(double ax, double ay, double bx, double by) {
        if (!costly.hasOthersOn()) {
            return 0;
        }
        List<Solids.Span> inside = costly.spansInside(ax, ay, bx, by);
        return inside.isEmpty() ? 0 : extraCost(inside) * Vec.length(bx - ax, by - ay);
    }

    /** Sweeps along a line of length 1, on which the dearest of the spans at each place holds. */
    private double extraCost(List<Solids.Span> inside) {
        inside.sort(Comparator.comparingDouble(Solids.Span::from));
        Queue<Solids.Span> entered = new PriorityQueue<>(inside.size(), dearestFirst);
        double sum = 0;
        double done = 0;
        for (int next = 0; next <= inside.size(); next++) {
            double until = next < inside.size() ? inside.get(next).from() : 1;
            while (done < until && !entered.isEmpty()) {
                Solids.Span dearest = entered.element();
                double end = Math.max(done, Math.min(until, dearest.to()));
                sum += (end - done) * (costs[dearest.part()] - 1);
                done = end;
                if (dearest.to() <= done) {
                    entered.remove();
                }
            }
            done = until;
            if (next < inside.size()) {
                entered.add(inside.get(next));
            }
        }
        return sum;
    }
}
