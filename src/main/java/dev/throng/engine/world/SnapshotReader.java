package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.combat.CombatSections;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.snapshot.AgentsReader;
import dev.throng.engine.snapshot.AgentsSection;
import dev.throng.engine.snapshot.ArchetypesSection;
import dev.throng.engine.snapshot.ClockSection;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.DormancySections;
import dev.throng.engine.snapshot.ErrorsSection;
import dev.throng.engine.snapshot.EventsSection;
import dev.throng.engine.snapshot.LevelSection;
import dev.throng.engine.snapshot.MeshSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.snapshot.WorldSetup;
import dev.throng.engine.state.Clock;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds a world from the sections of a {@link Snapshot}. A part whose section is missing stays as in a new world. */
final class SnapshotReader {
    private static final List<SectionType> SECTIONS = List.of(
            WorldSettings.SECTION,
            WorldSetup.SECTION,
            LevelSection.TYPE,
            MeshSection.TYPE,
            ClockSection.TYPE,
            ArchetypesSection.TYPE,
            EventsSection.TYPE,
            DormancySections.RULES,
            Snapshot.PAUSE,
            AgentsSection.TYPE,
            DormancySections.AWAKE,
            RemoteTasks.SECTION,
            PathQueue.SECTION,
            ErrorsSection.TYPE,
            CombatSections.RELATIONS,
            CombatSections.EFFECTS,
            CombatSections.PROJECTILES,
            CombatSections.PUSHES);

    private record Births(WorldParts world) implements AgentsReader.Archetypes {
        @Override
        public @Nullable AgentType find(String name) {
            ArchetypeRunner runner = world.runners.find(name);
            return runner == null ? null : runner.type;
        }

        @Override
        public void setFirstValues(Agent agent) {
            agent.seedRandom(world.setup.seed());
            world.runners.of(agent.type()).setFirstValues(agent);
        }

        @Override
        public void begin(Agent agent) {
            world.runners.of(agent.type()).begin(agent);
        }
    }

    private final SectionReader sections;
    private final Decoder in;
    private final Supervisor supervisor;

    private SnapshotReader(InputStream stream, Supervisor supervisor) throws IOException {
        sections = new SectionReader(stream, SECTIONS, supervisor::reserve);
        in = sections.decoder();
        this.supervisor = supervisor;
    }

    static WorldParts read(
            InputStream stream,
            Limits limits,
            ArchetypeLibrary shared,
            Supervisor supervisor,
            Consumer<WorldSettings> settings)
            throws IOException {
        try {
            SnapshotReader reader = new SnapshotReader(stream, supervisor);
            settings.accept(WorldSettings.read(reader.sections));
            WorldParts world = reader.readEmptyWorld(limits, shared);
            reader.fill(world);
            return world;
        } catch (EOFException e) {
            throw new SnapshotException("the snapshot is cut off", e);
        } catch (InvalidArchetypesException e) {
            throw new SnapshotException("the snapshot holds a faulty archetype: " + e.getMessage(), e);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | ClassCastException
                | BufferUnderflowException e) {
            throw new SnapshotException("the snapshot is damaged: its contents make no sense", e);
        }
    }

    private WorldParts readEmptyWorld(Limits limits, ArchetypeLibrary shared) throws IOException {
        if (!sections.enter(WorldSetup.SECTION)) {
            throw Decoder.damaged("it does not begin with the world's setup");
        }
        WorldSetup setup = WorldSetup.read(in);
        LevelSection.Saved level = LevelSection.read(sections);
        Clock clock = sections.enter(ClockSection.TYPE)
                ? ClockSection.read(in, setup.tickRate())
                : new Clock(setup.tickRate(), 0, 0);
        List<ArchetypeSource> sources = sections.enter(ArchetypesSection.TYPE) ? ArchetypesSection.read(in) : List.of();
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT, shared);
        supervisor.checkTime();
        supervisor.reserve(MemoryEstimate.ofEmpty(level.level(), library.all()));
        EventLog events = sections.enter(EventsSection.TYPE) ? EventsSection.read(in) : new EventLog(0);
        return new WorldParts(
                setup, level, clock, library, events, DormancySections.readRules(sections), limits, supervisor);
    }

    private void fill(WorldParts world) throws IOException {
        world.environment.allowance().answerWith(supervisor::checkTime, supervisor::reserve);
        world.paused = sections.enter(Snapshot.PAUSE) && in.getByte() != 0;
        if (sections.enter(AgentsSection.TYPE)) {
            world.lifeCycle.restore(new AgentsReader(in, world.environment, new Births(world)).read());
        }
        DormancySections.readAwake(sections, world.environment.population());
        if (sections.enter(RemoteTasks.SECTION)) {
            world.tasks.restore(in);
        }
        if (sections.enter(PathQueue.SECTION)) {
            world.paths.restore(in);
        }
        if (sections.enter(ErrorsSection.TYPE)) {
            ErrorsSection.read(in, world.errors);
        }
        CombatSections.read(sections, world.fighting);
        sections.finish();
        world.environment.allowance().allowAll();
    }
}
