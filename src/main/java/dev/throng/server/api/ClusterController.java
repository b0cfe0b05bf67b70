package dev.throng.server.api;

import dev.throng.server.loop.WorldStatus;
import dev.throng.server.worlds.Peers;
import dev.throng.server.worlds.Reloads;
import dev.throng.server.worlds.Worlds;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1/cluster", produces = MediaType.APPLICATION_JSON_VALUE)
class ClusterController {
    private final Peers peers;
    private final Worlds worlds;
    private final Reloads reloads;

    record MemberList(List<Peers.MemberStatus> members) {}

    ClusterController(Peers peers, Worlds worlds, Reloads reloads) {
        this.peers = peers;
        this.worlds = worlds;
        this.reloads = reloads;
    }

    @GetMapping
    MemberList listMembers() {
        return new MemberList(peers.members());
    }

    /** What members ask each other. It is no part of the API. */
    @Hidden
    @GetMapping("/own/worlds")
    List<WorldStatus> ownWorlds() {
        return worlds.list();
    }

    @Hidden
    @GetMapping("/own/populated-by/{archetype}")
    List<String> ownWorldsPopulatedBy(@PathVariable String archetype) {
        return reloads.ownPopulatedBy(archetype);
    }
}
