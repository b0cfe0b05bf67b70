package dev.throng.server.api;

import static dev.throng.server.loop.LiveWorld.await;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.combat.HealCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.World;
import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.command.Batch;
import dev.throng.server.command.CommandResult;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.Receipt;
import dev.throng.server.web.IdempotencyKey;
import dev.throng.server.web.Problem;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.Worlds;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The routes that send commands. Each replies once its command has applied. */
@RestController
@RequestMapping(path = "/api/v1/worlds/{world}", produces = MediaType.APPLICATION_JSON_VALUE)
class CommandController {
    private static final LongFunction<Type<Command>> UPDATE = UpdateCommand.OP.forAgent();
    private static final LongFunction<Type<Command>> DAMAGE = DamageCommand.OP.forAgent();
    private static final LongFunction<Type<Command>> HEAL = HealCommand.OP.forAgent();

    private final Worlds worlds;
    private final Archetypes archetypes;

    record AgentIds(
            List<Long> ids,
            long tick,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> warnings) {}

    record UpdatedAgent(
            @JsonUnwrapped AgentView agent,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> warnings) {}

    record BatchResult(long tick, List<CommandResult> results) {}

    private record Changed(Receipt receipt, @Nullable AgentView agent) {}

    CommandController(Worlds worlds, Archetypes archetypes) {
        this.worlds = worlds;
        this.archetypes = archetypes;
    }

    @PostMapping("/agents")
    @ResponseStatus(HttpStatus.CREATED)
    AgentIds spawn(@PathVariable String world, RequestBody body, IdempotencyKey key) {
        try {
            return affectMany(world, SpawnCommand.TYPE, body, key);
        } catch (InvalidDocumentException unreadable) {
            throw Problem.invalid(
                    Stream.concat(unknownArchetype(world, body, unreadable.faults()), unreadable.faults().stream())
                            .sorted(Comparator.comparingInt(Fault::line))
                            .toList());
        }
    }

    @PostMapping("/damage")
    AgentIds damageArea(@PathVariable String world, RequestBody body, IdempotencyKey key) {
        return affectMany(world, AreaDamageCommand.TYPE, body, key);
    }

    @PatchMapping("/agents/{id}")
    ResponseEntity<UpdatedAgent> updateAgent(
            @PathVariable String world, @PathVariable String id, RequestBody body, IdempotencyKey key) {
        return affectOne(world, id, UPDATE, body, key, UpdatedAgent::new);
    }

    @PostMapping("/agents/{id}/damage")
    ResponseEntity<AgentView> damageAgent(
            @PathVariable String world, @PathVariable String id, RequestBody body, IdempotencyKey key) {
        return affectOne(world, id, DAMAGE, body, key, (agent, none) -> agent);
    }

    @PostMapping("/agents/{id}/heal")
    ResponseEntity<AgentView> healAgent(
            @PathVariable String world, @PathVariable String id, RequestBody body, IdempotencyKey key) {
        return affectOne(world, id, HEAL, body, key, (agent, none) -> agent);
    }

    @DeleteMapping("/agents/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void despawn(@PathVariable String world, @PathVariable String id, IdempotencyKey key) {
        LiveWorld live = worlds.get(world);
        requireDone(await(live.submit(List.of(new DespawnCommand(Segments.agent(id))), key.value())), faults -> faults);
    }

    @PostMapping("/commands")
    BatchResult sendCommands(@PathVariable String world, RequestBody body, IdempotencyKey key) {
        LiveWorld live = worlds.get(world);
        List<Command> commands = body.read(Batch.TYPE);
        Receipt receipt = await(live.submit(commands, key.value()));
        return new BatchResult(receipt.tick(), CommandResult.of(commands, receipt.outcomes()));
    }

    /** A spawn that cannot be read never reaches the world, which would have found this fault too. */
    private Stream<Fault> unknownArchetype(String world, RequestBody body, List<Fault> found) {
        String key = "archetype";
        if (found.stream().anyMatch(fault -> fault.path().equals(key))
                || !(body.document() instanceof Value.Entries map
                        && map.entries().get(key) instanceof Value.Scalar name)) {
            return Stream.empty();
        }
        Set<String> known = new TreeSet<>(archetypes.library().names());
        known.addAll(await(worlds.get(world).read(World::archetypes)));
        return known.contains(name.text())
                ? Stream.empty()
                : Stream.of(new Fault(key, name.place().line(), Spelling.unknown(key, name.text(), known)));
    }

    private AgentIds affectMany(String world, Type<? extends Command> type, RequestBody body, IdempotencyKey key) {
        LiveWorld live = worlds.get(world);
        Receipt receipt = await(live.submit(List.of(body.read(type)), key.value()));
        Outcome.Done done = requireDone(receipt, body::locate);
        return new AgentIds(done.ids(), receipt.tick(), body.locate(done.warnings()));
    }

    /** A retry may find its agent gone. Its command applied all the same, so it must not get an error. */
    private <T> ResponseEntity<T> affectOne(
            String world,
            String id,
            LongFunction<Type<Command>> type,
            RequestBody body,
            IdempotencyKey key,
            BiFunction<AgentView, List<Fault>, T> reply) {
        LiveWorld live = worlds.get(world);
        long agent = Segments.agent(id);
        List<Command> command = List.of(body.read(type.apply(agent)));
        Changed changed = await(live.submit(
                command,
                key.value(),
                (state, receipt) -> new Changed(receipt, state.query().agent(agent))));
        List<Fault> warnings =
                body.locate(requireDone(changed.receipt(), body::locate).warnings());
        return changed.agent() == null
                ? ResponseEntity.noContent().build()
                : ResponseEntity.ok(reply.apply(changed.agent(), warnings));
    }

    private static Outcome.Done requireDone(Receipt receipt, UnaryOperator<List<Fault>> locator) {
        Outcome outcome = receipt.outcomes().get(0);
        if (outcome instanceof Outcome.Refused refused) {
            throw refused.reason() == Outcome.Reason.INVALID
                            && !refused.faults().isEmpty()
                    ? Problem.invalid(locator.apply(refused.faults()))
                    : new Problem(CommandResult.statusOf(refused), refused.message());
        }
        return (Outcome.Done) outcome;
    }
}
