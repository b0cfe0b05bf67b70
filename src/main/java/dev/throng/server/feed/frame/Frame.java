package dev.throng.server.feed.frame;

import dev.throng.engine.event.Event;
import java.util.List;

/** The difference between what a client holds and a capture. Both formats encode this, so they cannot disagree. */
public record Frame(Capture capture, List<Change> changes, List<Long> gone, List<Event> events) {}
