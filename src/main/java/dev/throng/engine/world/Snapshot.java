package dev.throng.engine.world;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.DormantAgents;
import dev.throng.engine.combat.CombatSections;
import dev.throng.engine.snapshot.AgentsSection;
import dev.throng.engine.snapshot.ArchetypesSection;
import dev.throng.engine.snapshot.ClockSection;
import dev.throng.engine.snapshot.DormancySections;
import dev.throng.engine.snapshot.ErrorsSection;
import dev.throng.engine.snapshot.EventsSection;
import dev.throng.engine.snapshot.LevelSection;
import dev.throng.engine.snapshot.MeshSection;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.snapshot.SectionWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A world's state at one tick, which any thread may encode. New state gets an optional section at the end of the list,
 * here and in {@link SnapshotReader}.
 */
public final class Snapshot {
    static final SectionType PAUSE = SectionType.original("pause");

    private final long tick;
    private final List<SavedSection> sections;

    Snapshot(WorldParts world) {
        boolean paused = world.paused;
        List<AgentType> types =
                world.runners.all().stream().map(runner -> runner.type).toList();
        tick = world.environment.clock().tick();
        LevelSection.Saved level = world.levelChanges.save();
        DormantAgents dormant = world.environment.population().dormant();
        Stream<SavedSection> parts = Stream.of(
                        world.setup.save(level.level()),
                        level.needsNoSection() ? null : LevelSection.save(level),
                        MeshSection.save(level.level()),
                        ClockSection.save(world.environment.clock()),
                        ArchetypesSection.save(world.runners.library().sources()),
                        EventsSection.save(world.events),
                        DormancySections.saveRules(dormant),
                        new SavedSection(PAUSE, out -> out.putByte(paused ? 1 : 0)),
                        AgentsSection.save(world.environment, types, world.lifeCycle.lastId()),
                        DormancySections.saveAwake(dormant),
                        world.tasks.save(),
                        world.paths.save(),
                        ErrorsSection.save(world.errors))
                .filter(Objects::nonNull);
        sections = Stream.concat(parts, CombatSections.save(world.fighting).stream())
                .toList();
    }

    public long tick() {
        return tick;
    }

    /** A digest of the state. The wording of the archetypes, and the events that have passed, do not count. */
    public String checksum() {
        return SectionWriter.checksum(sections);
    }

    public void writeTo(OutputStream stream) throws IOException {
        SectionWriter.write(sections, stream);
    }

    List<SavedSection> sections() {
        return sections;
    }
}
