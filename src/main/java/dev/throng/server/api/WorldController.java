package dev.throng.server.api;

import static dev.throng.server.loop.LiveWorld.await;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.throng.engine.combat.projectile.ProjectileView;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.remote.OpenTask;
import dev.throng.engine.spec.LevelWarnings;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.store.RequestKey;
import dev.throng.server.web.IdempotencyKey;
import dev.throng.server.web.Problem;
import dev.throng.server.web.Query;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.Checksum;
import dev.throng.server.worlds.Peers;
import dev.throng.server.worlds.WorldCopier;
import dev.throng.server.worlds.WorldFactory;
import dev.throng.server.worlds.Worlds;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1/worlds", produces = MediaType.APPLICATION_JSON_VALUE)
class WorldController {
    static final int LARGEST_PAGE = 10_000;

    /** An event, a task or a projectile in a reply. */
    static final long BYTES_PER_ITEM = 200;

    static final Property<Long> AFTER =
            Property.of("after", Types.whole(0, Long.MAX_VALUE), "0", "The last event seen.");
    private static final Property<Integer> LIMIT =
            Property.of("limit", Types.integer(1, LARGEST_PAGE), "1000", "The most events to give.");
    static final Shape EVENTS_QUERY = Shape.of(AFTER, LIMIT);

    private final Worlds worlds;
    private final Peers peers;
    private final WorldFactory factory;
    private final WorldCopier copier;
    private final Archetypes archetypes;
    private final Limits limits;

    record WorldList(List<WorldStatus> worlds) {}

    /** A new world, with what is probably a mistake in its document. */
    record CreatedWorld(
            @JsonUnwrapped WorldStatus world,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> warnings) {}

    record ProjectileList(long tick, long gameTick, List<ProjectileView> projectiles) {}

    record TaskList(long tick, List<OpenTask> tasks) {}

    WorldController(
            Worlds worlds,
            Peers peers,
            WorldFactory factory,
            WorldCopier copier,
            Archetypes archetypes,
            Limits limits) {
        this.worlds = worlds;
        this.peers = peers;
        this.factory = factory;
        this.copier = copier;
        this.archetypes = archetypes;
        this.limits = limits;
    }

    static ResponseEntity.BodyBuilder createdAt(WorldStatus world) {
        return ResponseEntity.created(URI.create("/api/v1/worlds/" + world.name()));
    }

    @GetMapping
    WorldList listWorlds() {
        return new WorldList(peers.worldsBeside(worlds.list()));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<CreatedWorld> createWorld(RequestBody body, IdempotencyKey header) {
        Value document = body.document();
        RequestKey key =
                RequestKey.of(header.value(), () -> body.wellFormedText().getBytes(StandardCharsets.UTF_8));
        if (WorldRequests.isFork(document)) {
            WorldStatus fork = fork(body, key);
            return createdAt(fork).body(new CreatedWorld(fork, List.of()));
        }
        WorldSpec spec = WorldReader.read(document, null, archetypes.library().names(), limits);
        try {
            WorldStatus world = factory.create(spec, key);
            return createdAt(world)
                    .body(new CreatedWorld(world, body.locate(LevelWarnings.of(spec, archetypes.library()))));
        } catch (InvalidDocumentException invalid) {
            throw Problem.invalid(body.locate(invalid.faults()));
        }
    }

    @GetMapping("/{world}")
    WorldStatus getWorld(@PathVariable String world) {
        return worlds.status(world);
    }

    @PatchMapping("/{world}")
    WorldStatus changeWorld(@PathVariable String world, RequestBody body) {
        LiveWorld live = worlds.get(world);
        WorldRequests.Change change = body.read(WorldRequests.CHANGE);
        return await(live.configure(change.clock(), change.paused(), change.hotReload()));
    }

    @DeleteMapping("/{world}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteWorld(@PathVariable String world) {
        worlds.delete(world);
    }

    @PostMapping("/{world}/step")
    WorldStatus step(@PathVariable String world, RequestBody body, IdempotencyKey key) {
        return await(worlds.get(world).step(body.read(WorldRequests.STEP), key.value()));
    }

    @GetMapping("/{world}/events")
    EventPage listEvents(@PathVariable String world, Query query, Reservation memory) {
        LiveWorld live = worlds.get(world);
        Fields page = query.read(EVENTS_QUERY);
        memory.await(BYTES_PER_ITEM * page.get(LIMIT));
        return await(live.read(state -> state.events().after(page.get(AFTER), page.get(LIMIT))));
    }

    @GetMapping("/{world}/tasks")
    TaskList listTasks(@PathVariable String world, Reservation memory) {
        return await(worlds.get(world)
                .read(state -> new TaskList(state.tick(), counted(state.query().openTasks(), memory))));
    }

    @GetMapping("/{world}/projectiles")
    ProjectileList listProjectiles(@PathVariable String world, Reservation memory) {
        return await(worlds.get(world)
                .read(state ->
                        new ProjectileList(state.tick(), state.gameTick(), counted(state.projectiles(), memory))));
    }

    private static <T> List<T> counted(List<T> items, Reservation memory) {
        memory.require(BYTES_PER_ITEM * items.size());
        return items;
    }

    @GetMapping("/{world}/checksum")
    Checksum getChecksum(@PathVariable String world) {
        return copier.checksum(worlds.get(world));
    }

    private WorldStatus fork(RequestBody body, @Nullable RequestKey key) {
        WorldRequests.Fork fork = body.read(WorldRequests.FORK);
        try {
            return factory.fork(
                    fork.name(), fork.from().world(), fork.from().tick(), fork.durable(), fork.temporary(), key);
        } catch (Refusal refusal) {
            throw refusal.kind() == Refusal.Kind.INVALID
                    ? Problem.invalid(
                            body.locate(List.of(new Fault("from.tick", 0, String.valueOf(refusal.getMessage())))))
                    : refusal;
        }
    }
}
