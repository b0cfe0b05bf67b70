package dev.throng.server.loop.debug;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/** A world's breakpoints. The {@code lost} stay until a breakpoint of their agent is set or cleared. */
public record BreakpointList(
        List<Breakpoint> breakpoints,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<LostBreakpoint> lost) {}
