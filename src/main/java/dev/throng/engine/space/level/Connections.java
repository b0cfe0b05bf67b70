package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.Components;
import java.util.ArrayList;
import java.util.List;

/** Which components lead to which through links, at one revision of a level. Safe on any thread. */
final class Connections {
    private final Components components;
    private final LinkEnds ends;
    private final Shortcuts shortcuts;

    private final LinkGraph graph = new LinkGraph();

    Connections(Components components, LinkEnds ends, Terrain terrain) {
        this.components = components;
        this.ends = ends;
        List<Shortcuts.Crossing> usable = new ArrayList<>();
        for (int end = 0; end < ends.count(); end++) {
            Vec from = ends.place(end);
            Vec to = ends.place(LinkEnds.opposite(end));
            if (ends.isEntry(end) && terrain.isFree(from.x(), from.y()) && terrain.isFree(to.x(), to.y())) {
                graph.add(components.at(from.x(), from.y()), components.at(to.x(), to.y()));
                usable.add(new Shortcuts.Crossing(end, from, to, ends.cost(end)));
            }
        }
        shortcuts = new Shortcuts(usable);
    }

    LinkEnds ends() {
        return ends;
    }

    Shortcuts shortcuts() {
        return shortcuts;
    }

    boolean hasLinks() {
        return !graph.isEmpty();
    }

    /** Whether there is a way from one free place to another. */
    boolean leads(double ax, double ay, double bx, double by) {
        return graph.leads(components.at(ax, ay), components.at(bx, by));
    }
}
