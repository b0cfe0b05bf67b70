package dev.throng.engine.event;

import java.util.List;

/**
 * A run of events.
 *
 * @param next what to pass as {@code after} to read on
 * @param missed whether events before these were lost to the reader
 */
public record EventPage(List<Event> events, long next, boolean missed) {}
