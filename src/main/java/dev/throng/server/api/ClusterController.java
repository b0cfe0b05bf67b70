package dev.throng.server.api;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Limits;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.web.Problem;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.Peers;
import dev.throng.server.worlds.Reloads;
import dev.throng.server.worlds.Worlds;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping(path = "/api/v1/cluster", produces = MediaType.APPLICATION_JSON_VALUE)
class ClusterController {
    private final Peers peers;
    private final Worlds worlds;
    private final Reloads reloads;
    private final JsonMapper json;

    record MemberList(List<Peers.MemberStatus> members) {}

    ClusterController(Peers peers, Worlds worlds, Reloads reloads, JsonMapper json) {
        this.peers = peers;
        this.worlds = worlds;
        this.reloads = reloads;
        this.json = json;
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

    /** Answers 409 if a world here lacks the memory for these archetypes. */
    @Hidden
    @PostMapping("/own/room-for")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void requireOwnMemoryFor(RequestBody body) {
        reloads.requireOwnMemoryFor(compile(body));
    }

    private ArchetypeLibrary compile(RequestBody body) {
        try {
            List<ArchetypeSource> sources =
                    json.readerForListOf(ArchetypeSource.class).readValue(body.wellFormedText());
            return ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT);
        } catch (JacksonException | InvalidArchetypesException e) {
            throw new Problem(HttpStatus.BAD_REQUEST, "the body is not a list of sound archetypes: " + e.getMessage());
        }
    }
}
