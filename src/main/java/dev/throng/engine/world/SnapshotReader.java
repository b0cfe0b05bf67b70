package dev.throng.engine.world;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.InvalidArchetypesException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.memory.GrowthMeter;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.tick.Supervisor;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds a world from the sections of a {@link Snapshot}. */
final class SnapshotReader {
    private static final List<SectionType> SECTIONS = Stream.of(
                    Stream.of(WorldSettings.SECTION),
                    WorldSetup.SECTIONS.stream(),
                    SystemTypes.ALL.stream().flatMap(type -> Stream.ofNullable(type.section())))
            .flatMap(sections -> sections)
            .toList();

    private SnapshotReader() {}

    static World read(
            InputStream stream,
            Limits limits,
            ArchetypeLibrary shared,
            Supervisor supervisor,
            Consumer<WorldSettings> settings)
            throws IOException {
        try {
            GrowthMeter meter = new GrowthMeter(supervisor::reserve, 0, 0);
            SectionReader sections = new SectionReader(stream, SECTIONS, meter::check);
            settings.accept(WorldSettings.read(sections));
            World world = new World(WorldSetup.read(sections, shared, supervisor, meter), limits, supervisor);
            world.restoreSystems(sections, supervisor, meter);
            sections.finish();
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
}
