package dev.throng.engine.space.level;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is open on a carved mesh, and what leads where, at one revision of a level. Safe on any thread. */
public final class MeshState {
    private final CarvedMesh carved;
    private final List<Link> links;
    private final boolean[] volumesOn;
    private final boolean[] open;
    private final int[] components;

    /** By end of a link, whether it can be taken from there. */
    private final boolean[] entries;

    private final Shortcuts shortcuts;

    private final LinkGraph graph = new LinkGraph();

    final Lazy<PathGraph> pathGraph = new Lazy<>();

    MeshState(CarvedMesh carved, Level level, List<Link> branches) {
        this.carved = carved;
        links = Stream.concat(level.links().stream(), branches.stream()).toList();
        volumesOn = carved.volumesOn(level);
        open = carved.surface().zones().open(volumesOn);
        components = carved.surface().zones().components(open);
        entries = new boolean[carved.ends()];
        List<Shortcuts.Crossing> usable = new ArrayList<>();
        for (int end = 0; end < entries.length; end++) {
            Link link = links.get(end / 2);
            int from = carved.zoneOfEnd(end);
            int to = carved.zoneOfEnd(LinkEnds.opposite(end));
            entries[end] = link.enabled() && (end % 2 == 0 || link.twoWay()) && open[from] && open[to];
            if (entries[end]) {
                graph.add(components[from], components[to]);
                usable.add(new Shortcuts.Crossing(
                        end, carved.end(end), carved.end(LinkEnds.opposite(end)), link.pathCost()));
            }
        }
        shortcuts = new Shortcuts(usable);
    }

    public CarvedMesh carved() {
        return carved;
    }

    /** By zone. Nobody may change it. */
    public boolean[] open() {
        return open;
    }

    public boolean isOn(int volume) {
        return volumesOn[volume];
    }

    public boolean isEntry(int end) {
        return entries[end];
    }

    /** What a path pays for the link that an end belongs to. */
    public double cost(int end) {
        return links.get(end / 2).pathCost();
    }

    public Shortcuts shortcuts() {
        return shortcuts;
    }

    public boolean hasLinks() {
        return !graph.isEmpty();
    }

    /** Whether walks and links lead from one open zone to another. */
    public boolean leads(int from, int to) {
        return graph.leads(components[from], components[to]);
    }

    /** By zone, whether an open zone leads there. */
    public boolean[] withinReach(int from) {
        boolean[] within = new boolean[open.length];
        for (int zone = 0; zone < within.length; zone++) {
            within[zone] = open[zone] && leads(from, zone);
        }
        return within;
    }

    @Nullable
    Link cheapestLink(double ax, double ay, double az, double bx, double by, double bz) {
        int end = hasLinks() ? carved.endBetween(ax, ay, az, bx, by, bz, this) : -1;
        return end < 0 ? null : links.get(end / 2);
    }
}
