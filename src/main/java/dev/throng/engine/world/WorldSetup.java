package dev.throng.engine.world;

import dev.throng.engine.agent.DormancyRules;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Population;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.archetype.ArchetypesSection;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventsSection;
import dev.throng.engine.memory.GrowthMeter;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.navigation.LevelSection;
import dev.throng.engine.navigation.MeshSection;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.state.Clock;
import dev.throng.engine.tick.Supervisor;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a world is made from before its systems have any state. It is the first sections of a snapshot. */
record WorldSetup(
        long seed,
        int maxAgents,
        LevelSection.Saved level,
        Clock clock,
        ArchetypeLibrary library,
        EventLog events,
        @Nullable DormancyRules dormancy) {
    private static final SectionType SETUP = SectionType.original("setup");
    private static final SectionType CLOCK = SectionType.original("clock");
    private static final SectionType DORMANCY = SectionType.optional("dormancy", 1);

    static final List<SectionType> SECTIONS = List.of(
            SETUP, LevelSection.TYPE, MeshSection.TYPE, CLOCK, ArchetypesSection.TYPE, EventsSection.TYPE, DORMANCY);

    /** That of a running world. It shares the world's clock and events, so {@link #save} it at once. */
    static WorldSetup of(Environment world, EventLog events) {
        DormantAgents dormant = world.population().dormant();
        return new WorldSetup(
                world.seed(),
                world.maxAgents(),
                world.system(LevelChanges.class).saved(),
                world.clock(),
                world.system(ArchetypeRunners.class).library(),
                events,
                dormant == null ? null : dormant.rules());
    }

    /** The supervisor may stop the building of the level. */
    Environment newEnvironment(Limits limits, Supervisor building) {
        Level built = Level.of(null, List.of());
        built.checkTimeWith(building::checkTime);
        built.restore(level.level().plan(), level.revision());
        Population population = new Population(events.values(), level.level().navmesh() != null);
        if (dormancy != null) {
            population.allowDormancy(dormancy, clock);
        }
        return new Environment(seed, clock, population, built, maxAgents, limits);
    }

    List<SavedSection> save(CopyBuffers buffers) {
        long tick = clock.tick();
        long gameTick = clock.gameTick();
        return Stream.of(
                        new SavedSection(SETUP, out -> {
                            out.putLong(seed);
                            out.putInt(clock.rate());
                            out.putInt(maxAgents);
                            LevelSection.putWalls(level.level(), out);
                        }),
                        level.needsNoSection() ? null : LevelSection.save(level),
                        MeshSection.save(level.level()),
                        new SavedSection(CLOCK, out -> {
                            out.putLong(tick);
                            out.putLong(gameTick);
                        }),
                        ArchetypesSection.save(library.sources()),
                        EventsSection.save(events, buffers),
                        dormancy == null
                                ? null
                                : new SavedSection(DORMANCY, out -> {
                                    out.putDouble(dormancy.distance());
                                    out.putDouble(dormancy.wakeFor());
                                }))
                .filter(Objects::nonNull)
                .toList();
    }

    static WorldSetup read(SectionReader sections, ArchetypeLibrary shared, Supervisor supervisor, GrowthMeter meter)
            throws IOException {
        Decoder in = sections.decoder();
        Decoder.require(sections.enter(SETUP), "it does not begin with the world's setup");
        long seed = in.getLong();
        int tickRate = in.getInt();
        int maxAgents = in.getInt();
        Decoder.require(
                tickRate >= 1 && tickRate <= Clock.FASTEST_RATE && maxAgents <= Limits.LENIENT.worldAgents(),
                "its tick rate or its max_agents is out of range");
        LevelSection.Saved level = LevelSection.read(sections);
        Clock clock =
                sections.enter(CLOCK) ? new Clock(tickRate, in.getLong(), in.getLong()) : new Clock(tickRate, 0, 0);
        List<ArchetypeSource> sources = sections.enter(ArchetypesSection.TYPE) ? ArchetypesSection.read(in) : List.of();
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY.with(sources, Limits.LENIENT, shared);
        supervisor.checkTime();
        long empty = MemoryForecast.ofEmpty(level.level(), library.all());
        meter.forgetValues();
        meter.countWith(values -> empty + values);
        meter.check(0);
        EventLog events = sections.enter(EventsSection.TYPE) ? EventsSection.read(in) : new EventLog(0);
        return new WorldSetup(
                seed, maxAgents, level, clock, library, events, sections.enter(DORMANCY) ? readDormancy(in) : null);
    }

    private static DormancyRules readDormancy(Decoder in) throws IOException {
        double distance = in.getDouble();
        Decoder.require(
                distance >= DormancyRules.LEAST_DISTANCE && distance <= DormancyRules.MOST_DISTANCE,
                "its distance for dormancy is out of range");
        return new DormancyRules(distance, in.getDouble());
    }
}
