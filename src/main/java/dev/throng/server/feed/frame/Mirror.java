package dev.throng.server.feed.frame;

import dev.throng.engine.event.Event;
import dev.throng.engine.view.AgentView;
import dev.throng.server.security.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
        HeldAgent.GameTime time = new HeldAgent.GameTime(capture.gameTick(), tickRate);
        int place = 0;
        for (AgentView agent : capture.agents()) {
            while (place < before.size() && before.get(place).id < agent.id()) {
                gone.add(before.get(place++).id);
            }
            if (place < before.size() && before.get(place).id == agent.id()) {
                Change change = before.get(place).update(agent, place, time);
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
        List<Event> visible = new ArrayList<>();
        for (Event event : capture.events().events()) {
            if (isVisible(event, capture.view(), gone)) {
                visible.add(event);
            }
        }
        return visible;
    }

    private boolean isVisible(Event event, View view, List<Long> gone) {
        return switch (event.type().audience()) {
            case IN_VIEW -> isInView(view, view.distanceTo(event), event.agent(), gone);
            case IN_VIEW_OR_LEAVING ->
                isInView(view, view.distanceTo(event), event.agent(), gone)
                        || Collections.binarySearch(gone, event.agent()) >= 0;
            case RANGE_IN_VIEW -> isInView(view, view.distanceToRange(event), event.other(), gone);
            case RANGE_IN_MARGIN -> view.distanceToRange(event) <= view.reach();
            case GAME ->
                role != null
                        && (role.includes(Role.GAME) || isInView(view, view.distanceTo(event), event.agent(), gone));
            case EVERYONE -> true;
        };
    }

    /** The margin counts if the client holds {@code agent}, or did until this frame. */
    private boolean isInView(View view, double distance, long agent, List<Long> gone) {
        return distance <= view.radius()
                || (distance <= view.reach() && (holds(agent) || Collections.binarySearch(gone, agent) >= 0));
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
}
