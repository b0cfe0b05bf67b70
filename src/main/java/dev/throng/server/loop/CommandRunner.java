package dev.throng.server.loop;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.combat.AreaDamageCommand;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UninstallCommand;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies commands to a world between two ticks, and lists those that the journal needs. */
final class CommandRunner {
    private static final Logger log = LoggerFactory.getLogger(CommandRunner.class);

    /** So many cost too little to count, so that a full world can still be fought in. */
    private static final int FREE_IDS = 20_000;

    private final World world;
    private final LibraryVersion version;
    private final TickSupervisor supervisor;
    private final List<Command> applied = new ArrayList<>();
    private boolean changedArchetypes;
    private long unreservedIds;

    CommandRunner(World world, LibraryVersion version, TickSupervisor supervisor) {
        this.world = world;
        this.version = version;
        this.supervisor = supervisor;
    }

    List<Command> applied() {
        return applied;
    }

    boolean changedArchetypes() {
        return changedArchetypes;
    }

    /** A batch that runs out of time keeps what it has done, and the rest of it is refused. */
    List<Outcome> apply(List<Command> commands) {
        supervisor.startBatch();
        List<Outcome> outcomes = new ArrayList<>(commands.size());
        for (Command command : commands) {
            outcomes.add(
                    supervisor.isBatchOverdue()
                            ? Outcome.conflict("the batch ran too long: " + supervisor.timeLimitInWords())
                            : apply(command));
        }
        return List.copyOf(outcomes);
    }

    private Outcome apply(Command command) {
        if (command instanceof SpawnCommand spawn) {
            return spawn(spawn);
        }
        return command instanceof AreaDamageCommand blast ? damageArea(blast) : run(command);
    }

    /** Each result lists whom it hit, and a batch of them can outweigh the world. */
    private Outcome damageArea(AreaDamageCommand blast) {
        if (unreservedIds > FREE_IDS) {
            try {
                supervisor.memory().reserve(Receipt.BYTES_PER_ID * unreservedIds);
            } catch (Refusal noMemory) {
                return Outcome.conflict("the batch's results list too many agents, and " + noMemory.getMessage());
            }
            unreservedIds = 0;
        }
        Outcome outcome = run(blast);
        unreservedIds += outcome instanceof Outcome.Done done ? done.ids().size() : 0;
        return outcome;
    }

    private Outcome run(Command command) {
        Optional<String> limit = world.limitPassedBy(command);
        if (limit.isPresent()) {
            return Outcome.conflict(limit.get());
        }
        long bytes = world.bytesFor(command, version.library());
        try {
            supervisor.memory().reserve(bytes);
        } catch (Refusal noMemory) {
            return Outcome.conflict(String.valueOf(noMemory.getMessage()));
        }
        Outcome outcome = world.apply(command, version.library(), supervisor.forCommands());
        if (outcome instanceof Outcome.Refused) {
            supervisor.memory().reserve(-bytes);
        } else {
            applied.add(command);
            changedArchetypes |= command instanceof InstallCommand || command instanceof UninstallCommand;
        }
        return outcome;
    }

    private Outcome spawn(SpawnCommand spawn) {
        ArchetypeLibrary library = version.library();
        if (!world.holds(spawn.archetype()) && library.find(spawn.archetype()) == null) {
            String message = Spelling.unknown("archetype", spawn.archetype(), library.names());
            return new Outcome.Refused(Outcome.Reason.INVALID, message, List.of(new Fault("archetype", 0, message)));
        }
        Optional<InstallCommand> install = world.installFor(spawn.archetype(), library);
        return install.isPresent() ? installAndSpawn(install.get(), spawn) : run(spawn);
    }

    /** A refused spawn must leave no trace, so what was installed for it goes again. */
    private Outcome installAndSpawn(InstallCommand install, SpawnCommand spawn) {
        Set<String> before = Set.copyOf(world.archetypes());
        Outcome outcome = run(install);
        if (outcome instanceof Outcome.Done) {
            outcome = run(spawn);
        }
        if (outcome instanceof Outcome.Refused) {
            uninstall(name -> !before.contains(name));
        }
        return outcome;
    }

    /** Brings the world's archetypes up to date with what changed in the library after change {@code seen}. */
    void reload(String worldName, long seen) {
        ArchetypeLibrary library = version.library();
        Map<String, ArchetypeSource> sources = new TreeMap<>();
        for (String name : world.archetypes()) {
            if (version.changedSince(name, seen) && library.find(name) != null) {
                library.closure(name).forEach(source -> sources.put(source.name(), source));
            }
        }
        if (!sources.isEmpty()
                && run(new InstallCommand(List.copyOf(sources.values()))) instanceof Outcome.Refused refused) {
            log.warn("World '{}' keeps its own revisions of {}: {}", worldName, sources.keySet(), refused.message());
        }
        uninstall(name -> version.changedSince(name, seen) && library.find(name) == null);
    }

    /** Goes round again after each success, because an archetype is held until those that use it are gone. */
    private void uninstall(Predicate<String> unwanted) {
        int count;
        do {
            count = applied.size();
            for (String name : new TreeSet<>(world.archetypes())) {
                if (unwanted.test(name)) {
                    run(new UninstallCommand(name));
                }
            }
        } while (applied.size() > count);
    }
}
