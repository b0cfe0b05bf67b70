package dev.throng.server.loop.debug;

import org.jspecify.annotations.Nullable;

/** A breakpoint whose node a reload removed, with that node as it was. */
public record LostBreakpoint(
        long agent,
        String type,
        @Nullable String name,
        @Nullable String detail) {}
