package dev.throng.server.feed;

import dev.throng.engine.world.Event;
import java.util.List;

/** The difference between what a client holds and a capture. Both formats encode this, so they cannot disagree. */
record Frame(Capture capture, List<Change> changes, List<Long> gone, List<Event> events) {}
