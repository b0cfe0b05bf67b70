package dev.throng.engine.snapshot;

import dev.throng.engine.document.Spelling;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.LongConsumer;

/** Finds the sections of what a {@link SectionWriter} wrote, or of a snapshot in format 1. */
public final class SectionReader {
    private record Listed(String name, int version) {}

    private final Decoder in;
    private final List<Listed> contents;
    private int next;

    /**
     * Reads the header.
     *
     * @param known every section that this release reads, in the order of writing
     * @param reserve hears of the heap that values take, at least once for each block of the stream
     * @throws SnapshotException if anything in the snapshot is from a later release
     */
    public SectionReader(InputStream stream, List<SectionType> known, LongConsumer reserve) throws IOException {
        DataInputStream data = new DataInputStream(stream);
        if (data.readLong() != SectionWriter.MAGIC) {
            throw new SnapshotException("this is not a Throng snapshot");
        }
        int format = data.readInt();
        if (format < 1 || format > SectionWriter.FORMAT_VERSION) {
            throw new SnapshotException("the snapshot has format version " + format
                    + ", and this release reads up to version " + SectionWriter.FORMAT_VERSION);
        }
        in = new Decoder(data, format > 1, reserve);
        contents = format == 1
                ? known.stream()
                        .filter(SectionType::isOriginal)
                        .map(type -> new Listed(type.name(), 1))
                        .toList()
                : in.getList(() -> new Listed(in.getText(), in.getInt()));
        for (Listed section : contents) {
            check(section, known);
        }
    }

    public Decoder decoder() {
        return in;
    }

    /** Whether the body of this section comes next, to be read from the {@link #decoder}. If not, it was not used. */
    public boolean enter(SectionType type) {
        boolean isNext = next < contents.size() && contents.get(next).name().equals(type.name());
        next += isNext ? 1 : 0;
        return isNext;
    }

    /** The version of the section that was last entered. */
    public int version() {
        return contents.get(next - 1).version();
    }

    public void finish() throws IOException {
        if (next < contents.size()) {
            throw Decoder.damaged(
                    "its section " + Spelling.quote(contents.get(next).name()) + " is out of place");
        }
        in.finish();
    }

    private static void check(Listed section, List<SectionType> known) throws SnapshotException {
        String name = Spelling.quote(section.name());
        SectionType type = known.stream()
                .filter(each -> each.name().equals(section.name()))
                .findFirst()
                .orElseThrow(() -> new SnapshotException("the snapshot has a section " + name
                        + " that this release does not know; open it with the release that wrote it, or a later one"));
        if (section.version() < 1 || section.version() > type.version()) {
            throw new SnapshotException("the snapshot's section " + name + " has version " + section.version()
                    + ", and this release reads up to version " + type.version());
        }
    }
}
