package dev.throng.server.feed.frame;

import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.view.AgentView;
import dev.throng.server.security.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A copy of what one client holds, which turns each capture into the frame that updates it. One thread at a time. */
public final class Mirror {
    private final int tickRate;
    private final @Nullable Role role;
    /** By ascending id. */
    private List<HeldAgent> held = List.of();

    /** {@code role} is null for a ticket holder. */
    public Mirror(int tickRate, @Nullable Role role) {
        this.tickRate = tickRate;
        this.role = role;
    }

    public Frame update(Capture capture) {
        List<HeldAgent> before = capture.reset() ? List.of() : held;
        List<Change> changes = new ArrayList<>();
        List<Long> gone = new ArrayList<>();
        held = new ArrayList<>(capture.agents().size());
        int place = 0;
        for (AgentView agent : capture.agents()) {
            while (place < before.size() && before.get(place).id < agent.id()) {
                gone.add(before.get(place++).id);
            }
            if (place < before.size() && before.get(place).id == agent.id()) {
                Change change = before.get(place).update(agent, place, capture.gameTick(), tickRate);
                if (change != null) {
                    changes.add(change);
                }
                held.add(before.get(place++));
            } else if (capture.view().includes(agent.position())) {
                changes.add(Change.entering(agent));
                held.add(new HeldAgent(agent, capture.gameTick()));
            }
        }
        before.subList(place, before.size()).forEach(agent -> gone.add(agent.id));
        return new Frame(capture, changes, gone, visibleEvents(capture, gone));
    }

    private List<Event> visibleEvents(Capture capture, List<Long> gone) {
        Predicate<Event> concernsHeld = event -> concernsHeld(event, gone);
        List<Event> visible = new ArrayList<>();
        for (Event event : capture.events().events()) {
            if (maySee(event, capture.view(), concernsHeld) || explains(event, gone)) {
                visible.add(event);
            }
        }
        return visible;
    }

    /** Tasks are the game's business: it hears of them wherever they are, and a ticket holder never does. */
    private boolean maySee(Event event, View view, Predicate<Event> concernsHeld) {
        if (!event.isAboutTask()) {
            return view.shows(event, concernsHeld);
        }
        return role != null && (role.includes(Role.GAME) || view.shows(event, concernsHeld));
    }

    /** A projectile's end always counts: the view may have drawn back a little since it showed the shot. */
    private boolean concernsHeld(Event event, List<Long> gone) {
        long agent = event.isAboutProjectile() ? event.other() : event.agent();
        return event.type() == EventType.PROJECTILE_ENDED || Collections.binarySearch(gone, agent) >= 0 || holds(agent);
    }

    private boolean holds(long id) {
        int low = 0;
        int high = held.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (held.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < held.size() && held.get(low).id == id;
    }

    /** A client learns that an agent it held has despawned, even if that was a step outside the view. */
    private static boolean explains(Event event, List<Long> gone) {
        return event.type() == EventType.DESPAWNED && Collections.binarySearch(gone, event.agent()) >= 0;
    }
}
