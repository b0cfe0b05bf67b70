package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a body of one radius steps on and off a level's links. Link {@code i} has the ends {@code 2i} (from) and
 * {@code 2i + 1} (to). An end that is too near a wall or an obstacle lies at the nearest free place.
 */
public final class LinkEnds {

    private final List<Link> links;
    private final List<Vec> places = new ArrayList<>();
    private final Map<Vec, List<Integer>> endsAt = new HashMap<>();

    /** {@code links} is the level's own list, in which links are switched. */
    LinkEnds(List<Link> links, UnaryOperator<Vec> placing) {
        this.links = links;
        for (Link link : links) {
            for (Vec end : List.of(link.from(), link.to())) {
                Vec place = placing.apply(end);
                endsAt.computeIfAbsent(place, at -> new ArrayList<>(1)).add(places.size());
                places.add(place);
            }
        }
    }

    public int count() {
        return places.size();
    }

    public Vec place(int end) {
        return places.get(end);
    }

    public static int opposite(int end) {
        return end ^ 1;
    }

    /** Whether the link can be taken from this end at present. */
    public boolean isEntry(int end) {
        Link link = links.get(end / 2);
        return link.enabled() && (end % 2 == 0 || link.twoWay());
    }

    /** What a path pays for the link that an end belongs to. */
    public double cost(int end) {
        return links.get(end / 2).pathCost();
    }

    /** The cheapest that leads from a to b at present. */
    @Nullable
    Link between(double ax, double ay, double bx, double by) {
        Link best = null;
        for (int end : endsAt.getOrDefault(new Vec(ax, ay), List.of())) {
            if (isEntry(end)
                    && place(opposite(end)).equals(new Vec(bx, by))
                    && (best == null || cost(end) < best.pathCost())) {
                best = links.get(end / 2);
            }
        }
        return best;
    }
}
