package dev.throng.engine.world;

import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionWriter;
import dev.throng.engine.snapshot.WorldSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** A world's state at one tick, which any thread may encode. */
public final class Snapshot {

    private final long tick;
    private final List<SavedSection> sections;
    private boolean isDiscarded;

    Snapshot(long tick, List<SavedSection> sections) {
        this.tick = tick;
        this.sections = sections;
    }

    public long tick() {
        return tick;
    }

    /** A digest of the state. The wording of the archetypes, and the events that have passed, do not count. */
    public synchronized String checksum() {
        return SectionWriter.checksum(sections());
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
