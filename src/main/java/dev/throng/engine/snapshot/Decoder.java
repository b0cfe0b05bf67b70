package dev.throng.engine.snapshot;

import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.animation.Playback;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.value.Datum;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote. It sets no memory aside on the word of a count alone. */
public final class Decoder {
    private static final Tag[] TAGS = Tag.values();

    public interface Reading<T> {
        T get() throws IOException;
    }

    private final DataInputStream stream;
    private final ByteBuffer block = ByteBuffer.allocate(Encoder.BLOCK_BYTES).limit(0);
    private final CRC32C crc = new CRC32C();
    private final List<String> words = new ArrayList<>();
    private final List<Playback> playbacks = new ArrayList<>();

    public Decoder(DataInputStream stream) {
        this.stream = stream;
    }

    public int getByte() throws IOException {
        return filled().get();
    }

    public int getInt() throws IOException {
        return filled().getInt();
    }

    public long getLong() throws IOException {
        return filled().getLong();
    }

    public double getDouble() throws IOException {
        double value = filled().getDouble();
        if (!Double.isFinite(value)) {
            throw damaged("a number is not finite");
        }
        return value;
    }

    public String getText() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int left = getInt(); left > 0; left--) {
            bytes.write(getByte());
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    public String getWord() throws IOException {
        return getNumbered(words, this::getText);
    }

    public <T> List<T> getList(Reading<T> reading) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            items.add(reading.get());
        }
        return List.copyOf(items);
    }

    public long[] getLongs() throws IOException {
        return getList(this::getLong).stream().mapToLong(Long::longValue).toArray();
    }

    public List<Vec> getPoints() throws IOException {
        return getList(() -> new Vec(getDouble(), getDouble()));
    }

    @Nullable
    public Object getObject() throws IOException {
        Tag tag = TAGS[getByte()];
        return switch (tag) {
            case ABSENT -> null;
            case PLAYBACK -> getNumbered(playbacks, this::getPlayback);
            case PATH -> Path.of(getPoints());
            default -> getDatum(tag, 0);
        };
    }

    public Datum.Entries getEntries() throws IOException {
        return (Datum.Entries) getDatum(TAGS[getByte()], 0);
    }

    public void finish() throws IOException {
        if (block.hasRemaining() || nextBlock()) {
            throw damaged("it goes on past its end");
        }
    }

    public static SnapshotException damaged(String how) {
        return new SnapshotException("the snapshot is damaged: " + how);
    }

    private Datum getDatum(Tag tag, int depth) throws IOException {
        if (depth > 64) {
            throw damaged("a value is nested too deeply");
        }
        Reading<Datum> inner = () -> getDatum(TAGS[getByte()], depth + 1);
        return switch (tag) {
            case NOTHING -> Datum.NULL;
            case FALSE, TRUE -> Datum.of(tag == Tag.TRUE);
            case NUMBER -> new Datum.Num(getDouble());
            case TEXT -> new Datum.Text(getWord());
            case VECTOR -> new Datum.Vector(getDouble(), getDouble());
            case AGENT -> new Datum.AgentId(getLong());
            case LIST -> new Datum.Items(getList(inner));
            case MAP -> {
                Map<String, Datum> entries = new LinkedHashMap<>();
                getList(() -> Map.entry(getWord(), inner.get()))
                        .forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
                yield entries.isEmpty() ? Datum.Entries.EMPTY : new Datum.Entries(entries);
            }
            case ABSENT, PLAYBACK, PATH -> throw damaged("a value is of the wrong kind");
        };
    }

    private Playback getPlayback() throws IOException {
        Clip clip = new Clip(getWord(), getInt(), getDouble());
        return new Playback(
                clip, getDouble(), getDouble(), Mode.valueOf(getWord()), getDouble(), getDouble(), getInt());
    }

    private <T> T getNumbered(List<T> known, Reading<T> spelledOut) throws IOException {
        int number = getInt();
        if (number == known.size()) {
            known.add(spelledOut.get());
        }
        return known.get(number);
    }

    /** No value straddles two blocks. */
    private ByteBuffer filled() throws IOException {
        if (!block.hasRemaining() && !nextBlock()) {
            throw damaged("it ends too early");
        }
        return block;
    }

    private boolean nextBlock() throws IOException {
        int length = stream.readInt();
        int expected = stream.readInt();
        if (length < 0 || length > block.capacity()) {
            throw damaged("a block has an impossible length");
        }
        stream.readFully(block.array(), 0, length);
        crc.update(block.array(), 0, length);
        if ((int) crc.getValue() != expected) {
            throw damaged("its checksum does not match");
        }
        block.position(0).limit(length);
        return length > 0;
    }
}
