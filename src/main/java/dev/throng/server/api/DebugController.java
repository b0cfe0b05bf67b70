package dev.throng.server.api;

import static dev.throng.server.loop.LiveWorld.await;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.loop.debug.Breakpoint;
import dev.throng.server.loop.debug.BreakpointList;
import dev.throng.server.loop.debug.Breakpoints;
import dev.throng.server.loop.timing.TickStats;
import dev.throng.server.worlds.Worlds;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** A world's breakpoints and vital signs. */
@RestController
@RequestMapping(path = "/api/v1/worlds/{world}", produces = MediaType.APPLICATION_JSON_VALUE)
class DebugController {
    private final Worlds worlds;

    /** {@code feedBytes} counts all that the feed has sent of this world since the server started. */
    record WorldStats(
            long tick,
            int agentCount,
            long feedClients,
            long feedBytes,
            @JsonUnwrapped TickStats ticks) {}

    DebugController(Worlds worlds) {
        this.worlds = worlds;
    }

    @GetMapping("/stats")
    WorldStats getStats(@PathVariable String world) {
        LiveWorld live = worlds.get(world);
        if (live.status().restoring()) {
            await(live.read(World::tick)); // its figures are known once it answers
        }
        WorldStatus status = live.status();
        return new WorldStats(
                status.tick(),
                status.agentCount(),
                live.feedMeters().clients(),
                live.feedMeters().bytes(),
                live.stats());
    }

    @GetMapping("/breakpoints")
    BreakpointList listBreakpoints(@PathVariable String world) {
        return await(worlds.get(world).debug(Breakpoints::list));
    }

    @DeleteMapping("/breakpoints")
    BreakpointList clearBreakpoints(@PathVariable String world) {
        return await(worlds.get(world).debug(Breakpoints::clear));
    }

    @PutMapping("/agents/{id}/breakpoints/{node}")
    BreakpointList setBreakpoint(@PathVariable String world, @PathVariable String id, @PathVariable String node) {
        LiveWorld live = worlds.get(world);
        Breakpoint at = breakpoint(id, node);
        return await(live.debug((all, state) -> all.add(state, at)));
    }

    @DeleteMapping("/agents/{id}/breakpoints/{node}")
    BreakpointList clearBreakpoint(@PathVariable String world, @PathVariable String id, @PathVariable String node) {
        LiveWorld live = worlds.get(world);
        Breakpoint at = breakpoint(id, node);
        return await(live.debug((all, state) -> all.remove(state, at)));
    }

    private static Breakpoint breakpoint(String id, String node) {
        return new Breakpoint(Segments.agent(id), Segments.node(node));
    }
}
