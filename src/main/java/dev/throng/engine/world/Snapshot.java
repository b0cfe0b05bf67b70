package dev.throng.engine.world;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.CopyBuffers;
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
import dev.throng.engine.snapshot.WorldSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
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
    private boolean isDiscarded;

    Snapshot(WorldParts world, CopyBuffers buffers) {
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
                        EventsSection.save(world.events, buffers),
                        DormancySections.saveRules(dormant),
                        new SavedSection(PAUSE, out -> out.putByte(paused ? 1 : 0)),
                        AgentsSection.save(world.environment, types, world.lifeCycle.lastId(), buffers),
                        DormancySections.saveAwake(dormant),
                        world.tasks.save(),
                        world.paths.save(),
                        ErrorsSection.save(world.errors))
                .filter(Objects::nonNull);
        sections = Stream.concat(parts, CombatSections.save(world.fighting).stream())
                .toList();
        List<Runnable> copying = buffers.finish();
        world.locator
                .workers()
                .share(copying.size(), (worker, job) -> copying.get(job).run());
    }

    public long tick() {
        return tick;
    }

    /** A digest of the state. The wording of the archetypes, and the events that have passed, do not count. */
    public synchronized String checksum() {
        return SectionWriter.checksum(sections());
    }

    public void writeTo(OutputStream stream) throws IOException {
        writeTo(stream, WorldSettings.DEFAULT);
    }

    public synchronized void writeTo(OutputStream stream, WorldSettings settings) throws IOException {
        List<SavedSection> all = new ArrayList<>(sections());
        if (!settings.equals(WorldSettings.DEFAULT)) {
            all.add(0, settings.save());
        }
        SectionWriter.write(all, stream);
    }

    /** Ends its use, once no thread is encoding it. Its buffers may then take another snapshot. */
    public synchronized void discard() {
        isDiscarded = true;
    }

    synchronized List<SavedSection> sections() {
        if (isDiscarded) {
            throw new IllegalStateException("the snapshot was discarded");
        }
        return sections;
    }
}
