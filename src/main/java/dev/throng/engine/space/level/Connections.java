package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.solid.Rooms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Which rooms lead to which through links, at one revision of a level. Safe on any thread. */
final class Connections {
    private final Rooms rooms;
    private final LinkEnds ends;
    private final Shortcuts shortcuts;

    /** Numbers from 0 the rooms that have an end of a usable link. */
    private final Map<Integer, Integer> numbers = new HashMap<>();

    private final List<List<Integer>> exits = new ArrayList<>();
    private final ConcurrentMap<Integer, BitSet> reached = new ConcurrentHashMap<>();

    Connections(Rooms rooms, LinkEnds ends, Terrain terrain) {
        this.rooms = rooms;
        this.ends = ends;
        List<Shortcuts.Crossing> usable = new ArrayList<>();
        for (int end = 0; end < ends.count(); end++) {
            Vec from = ends.place(end);
            Vec to = ends.place(LinkEnds.opposite(end));
            if (ends.isEntry(end) && terrain.isFree(from.x(), from.y()) && terrain.isFree(to.x(), to.y())) {
                int exit = numberOfRoomAt(to);
                int entry = numberOfRoomAt(from);
                exits.get(entry).add(exit);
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
        return !exits.isEmpty();
    }

    /** Whether there is a way from one free place to another. */
    boolean leads(double ax, double ay, double bx, double by) {
        int from = rooms.at(ax, ay);
        int to = rooms.at(bx, by);
        if (from == to || exits.isEmpty()) {
            return from == to;
        }
        Integer first = numbers.get(from);
        Integer last = numbers.get(to);
        return first != null
                && last != null
                && reached.computeIfAbsent(first, this::reachedFrom).get(last);
    }

    private int numberOfRoomAt(Vec place) {
        return numbers.computeIfAbsent(rooms.at(place.x(), place.y()), room -> {
            exits.add(new ArrayList<>());
            return exits.size() - 1;
        });
    }

    private BitSet reachedFrom(int room) {
        BitSet seen = new BitSet();
        Queue<Integer> waiting = new ArrayDeque<>(List.of(room));
        while (!waiting.isEmpty()) {
            for (int next : exits.get(waiting.remove())) {
                if (!seen.get(next)) {
                    seen.set(next);
                    waiting.add(next);
                }
            }
        }
        return seen;
    }
}
