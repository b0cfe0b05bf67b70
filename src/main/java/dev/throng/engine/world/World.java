package dev.throng.engine.world;

import dev.throng.engine.agent.Allowance;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Sleepers;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.combat.projectile.ProjectileView;
import dev.throng.engine.combat.projectile.Projectiles;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.LifeCycle;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.memory.GrowthMeter;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.navigation.LevelSection;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Systems;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tick.Pause;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.tick.Tick;
import dev.throng.engine.view.LevelQueries;
import dev.throng.engine.view.WorldQueries;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * A world: a deterministic function of its seed and its commands. It is not thread-safe. One thread at a time owns it,
 * and ticks it, changes it and reads it; a {@link Snapshot} may go to any other.
 */
public final class World {
    /** Rises whenever the same commands could give another state. A journal only replays exactly within one version. */
    public static final int ENGINE_VERSION = 5;

    private final Environment environment;
    private final EventLog events;
    private final Systems systems;
    private final ArchetypeRunners runners;
    private final Tick tick;
    private final WorldQueries queries;
    private final MemoryEstimate memory;

    World(WorldSetup setup, Limits limits, Supervisor building) {
        environment = setup.newEnvironment(limits, building);
        events = setup.events();
        systems = new Systems(SystemTypes.ALL, environment, events);
        runners = environment.system(ArchetypeRunners.class);
        runners.adopt(setup.library(), (old, next) -> {});
        environment.system(LevelChanges.class).begin(setup.level().level());
        environment.level().checkTimeWith(environment.allowance()::checkTime);
        tick = new Tick(environment, events, systems);
        queries = new WorldQueries(environment);
        memory = new MemoryEstimate(environment, events, systems, tick);
    }

    /**
     * A world at tick 0, with its first agents and the archetypes that they need.
     *
     * @throws InvalidDocumentException if a spawn is refused; the faults have paths but no lines
     */
    public static World create(WorldSpec spec, ArchetypeLibrary library, Limits limits) {
        return create(spec, library, limits, Supervisor.NONE);
    }

    /** The supervisor is asked only for time. Reserve {@link #bytesFor(WorldSpec, ArchetypeLibrary)} beforehand. */
    public static World create(WorldSpec spec, ArchetypeLibrary library, Limits limits, Supervisor supervisor) {
        LevelSection.Saved level = new LevelSection.Saved(spec.level(), 0);
        ArchetypeLibrary needed =
                library.only(spec.spawns().stream().map(SpawnCommand::archetype).toList());
        Clock clock = new Clock(spec.tickRate(), 0, 0);
        WorldSetup setup =
                new WorldSetup(spec.seed(), spec.maxAgents(), level, clock, needed, new EventLog(0), spec.dormancy());
        World world = new World(setup, limits, supervisor);
        world.environment.system(Pause.class).set(spec.paused());
        world.environment.relations().add(spec.combat().teams());
        world.environment.system(Projectiles.class).limitTo(spec.combat().maxProjectiles());
        List<String> paths = spec.spawnPaths();
        Set<Fault> faults = new LinkedHashSet<>();
        for (int i = 0; i < spec.spawns().size(); i++) {
            if (world.apply(spec.spawns().get(i), ArchetypeLibrary.EMPTY, supervisor)
                    instanceof Outcome.Refused refused) {
                for (Fault fault : refused.faults()) {
                    faults.add(new Fault(paths.get(i) + "." + fault.path(), 0, fault.message()));
                }
            }
        }
        if (!faults.isEmpty()) {
            throw new InvalidDocumentException(List.copyOf(faults));
        }
        return world;
    }

    /**
     * Reads what {@link Snapshot#writeTo} wrote, and no further.
     *
     * @param shared its compiled trees are used where they are the same, as the world did before it was saved
     * @param settings is given those that the snapshot was written with
     * @throws SnapshotException if it is no snapshot, is damaged or is from a later release
     */
    public static World restore(
            InputStream in,
            Limits limits,
            ArchetypeLibrary shared,
            Supervisor supervisor,
            Consumer<WorldSettings> settings)
            throws IOException {
        return SnapshotReader.read(in, limits, shared, supervisor, settings);
    }

    void restoreSystems(SectionReader sections, Supervisor supervisor, GrowthMeter meter) throws IOException {
        meter.countWith(memory::with);
        environment.allowance().answerWith(supervisor::checkTime, meter::check);
        systems.restore(sections);
        meter.check(0);
        environment.allowance().allowAll();
    }

    public void tick(Workers workers) {
        tick(workers, Supervisor.NONE);
    }

    /** Runs one tick. If it throws, the tick is half done: the world is sound, but no replay would lead to it. */
    public void tick(Workers workers, Supervisor supervisor) {
        Allowance allowance = environment.allowance();
        GrowthMeter meter = memory.meter(supervisor);
        allowance.answerWith(supervisor::checkTime, meter::check);
        try {
            tick.run(workers, supervisor);
        } finally {
            allowance.allowAll();
            memory.changed();
        }
        meter.reach(memory.held());
    }

    public Outcome apply(Command command) {
        return apply(command, ArchetypeLibrary.EMPTY);
    }

    /** An install uses the compiled trees of {@code shared} where they are the same. That changes no result. */
    public Outcome apply(Command command, ArchetypeLibrary shared) {
        return apply(command, shared, Supervisor.NONE);
    }

    /** The supervisor is asked only for time. Reserve {@link #bytesFor(Command, ArchetypeLibrary)} beforehand. */
    public Outcome apply(Command command, ArchetypeLibrary shared, Supervisor supervisor) {
        supervisor.checkTime();
        Level level = environment.level();
        level.checkTimeWith(supervisor::checkTime);
        runners.shareTreesOf(shared);
        try {
            Outcome outcome = command.applyTo(environment);
            environment.system(LifeCycle.class).finishDepartures();
            return outcome;
        } finally {
            runners.shareTreesOf(ArchetypeLibrary.EMPTY);
            level.checkTimeWith(environment.allowance()::checkTime);
            memory.changed();
        }
    }

    /**
     * Leaves this many agent ids unused, and {@code others} of each of the numbers that count events, remote tasks and
     * projectiles. The event log forgets what it held.
     *
     * @throws IllegalArgumentException if too few ids would be left
     */
    public void skipNumbers(long agentIds, long others) {
        environment.system(LifeCycle.class).skipIds(agentIds);
        events.skip(others);
        systems.forEach(system -> system.skipNumbers(others));
    }

    /** Which limit a command would pass. {@link #apply} does not ask, so that a journal replays under lower limits. */
    public Optional<String> limitPassedBy(Command command) {
        return command.limitPassedIn(environment);
    }

    /** About how much a command would add to {@link #estimatedBytes}. */
    public long bytesFor(Command command, ArchetypeLibrary shared) {
        return command.cost(new MemoryForecast(environment, runners, memory, shared));
    }

    /** About how much heap {@link #create} would take. */
    public static long bytesFor(WorldSpec spec, ArchetypeLibrary library) {
        return MemoryForecast.of(spec, library);
    }

    /** About the most heap that a {@link #snapshot} and encoding it take, beside the world's own. */
    public long bytesToCopy() {
        return memory.toCopy();
    }

    /** The command that gives this world what it lacks to spawn an archetype of a library, if it lacks anything. */
    public Optional<InstallCommand> installFor(String archetype, ArchetypeLibrary library) {
        List<ArchetypeSource> missing = holds(archetype)
                ? List.of()
                : library.closure(archetype).stream()
                        .filter(source -> !holds(source.name()))
                        .toList();
        return missing.isEmpty() ? Optional.empty() : Optional.of(new InstallCommand(missing));
    }

    public boolean holds(String archetype) {
        return runners.find(archetype) != null;
    }

    /** The names of those it holds. */
    public List<String> archetypes() {
        return runners.library().names();
    }

    /** How many agents of an archetype it has, the dead included. */
    public int population(String archetype) {
        ArchetypeRunner runner = runners.find(archetype);
        return runner == null ? 0 : runner.type.population();
    }

    public long seed() {
        return environment.seed();
    }

    public int tickRate() {
        return environment.clock().rate();
    }

    public int maxAgents() {
        return environment.maxAgents();
    }

    public LevelQueries level() {
        return new LevelQueries(environment);
    }

    /** How two teams stand to each other, with or without members. */
    public Relation relation(String team, String other) {
        return environment.relations().between(team, other);
    }

    /** Those in the air, oldest first. */
    public List<ProjectileView> projectiles() {
        return environment.system(Projectiles.class).views();
    }

    public boolean paused() {
        return environment.system(Pause.class).isOn();
    }

    /** The number of finished ticks. */
    public long tick() {
        return environment.clock().tick();
    }

    /** The number of those that were not paused. */
    public long gameTick() {
        return environment.clock().gameTick();
    }

    public int agentCount() {
        return environment.population().roster().size();
    }

    /** How many agents are not dormant. */
    public int awakeCount() {
        return environment.population().activeCount();
    }

    /** The heap that it holds or is sure to need, with a margin. It is counted once after each change. */
    public long estimatedBytes() {
        return memory.held();
    }

    public EventLog events() {
        return events;
    }

    public WorldQueries query() {
        return queries;
    }

    /** Copies the state, which is quick. Encoding the copy is not, and belongs on another thread. */
    public Snapshot snapshot() {
        return snapshot(new CopyBuffers());
    }

    /** It writes over the last snapshot that these buffers took, which must have been {@link Snapshot#discard discarded}. */
    public Snapshot snapshot(CopyBuffers buffers) {
        List<SavedSection> sections =
                new ArrayList<>(WorldSetup.of(environment, events).save(buffers));
        sections.addAll(systems.save(buffers));
        List<Runnable> copying = buffers.finish();
        environment
                .locator()
                .workers()
                .share(copying.size(), (worker, job) -> copying.get(job).run());
        return new Snapshot(tick(), sections);
    }

    /** Tells the watcher each agent's id just before it despawns, on the world's thread. The watcher may only query. */
    public void onDespawn(LongConsumer watcher) {
        environment.system(LifeCycle.class).onDespawn(agent -> watcher.accept(agent.id()));
    }

    /** From now on, {@link #nodesRun} also remembers agents that have despawned. */
    public void traceNodes() {
        environment.system(LifeCycle.class).onDespawn(queries::noteNodesRun);
    }

    /** For each archetype with a tree that has had agents, the ids of the nodes that any of them has entered. */
    public Map<String, BitSet> nodesRun() {
        return queries.nodesRun();
    }

    Sleepers sleepers() {
        return environment.population().sleepers();
    }
}
