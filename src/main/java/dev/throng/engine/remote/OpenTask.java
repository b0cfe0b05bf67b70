package dev.throng.engine.remote;

import dev.throng.engine.value.Datum;

/** A remote task that waits for its answer, requested on {@code tick}. */
public record OpenTask(long request, long agent, long tick, String task, Datum.Entries args) {}
