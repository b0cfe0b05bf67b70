package dev.throng.engine.snapshot;

import dev.throng.engine.animation.Clip;
import dev.throng.engine.animation.Mode;
import dev.throng.engine.animation.Playback;
import dev.throng.engine.animation.Retiming;
import dev.throng.engine.memory.Prices;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.value.Datum;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads what an {@link Encoder} wrote. Equal texts, lists and maps come out as one object, so that a world takes no more heap
 * than it did before it was saved. It sets no memory aside on the word of a count alone.
 */
public final class Decoder {
    private static final Tag[] TAGS = Tag.values();
    private static final int RESERVED_AT_ONCE = 1 << 16;

    /** A value with no more items is reserved once it is read, because it may turn out to be a repeat. */
    private static final int SHORT_LIST = 1 << 16;

    public interface Reading<T> {
        T get() throws IOException;
    }

    private final DataInputStream stream;
    private final ByteBuffer block = ByteBuffer.allocate(Encoder.BLOCK_BYTES).limit(0);
    private final CRC32C crc = new CRC32C();
    private final List<Datum.Text> words = new ArrayList<>();
    private final List<Playback> playbacks = new ArrayList<>();
    private final Map<List<String>, List<String>> keyLists = new HashMap<>();
    private final ValueTable repeatable = new ValueTable();
    private final boolean numbersRepeats;
    private final LongConsumer reservation;
    private long unreserved;

    /** Without {@code numbersRepeats}, as in format 1, each list is spelled out wherever it is held. */
    Decoder(DataInputStream stream, boolean numbersRepeats, LongConsumer reservation) {
        this.stream = stream;
        this.numbersRepeats = numbersRepeats;
        this.reservation = reservation;
    }

    /** Notes heap that what is being read takes. It may throw. */
    public void reserve(long bytes) {
        unreserved += bytes;
        if (unreserved >= RESERVED_AT_ONCE) {
            flushReserved();
        }
    }

    private void flushReserved() {
        reservation.accept(unreserved);
        unreserved = 0;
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
        for (int left = getInt(); left > 0; ) {
            int length = Math.min(left, filled().remaining());
            reserve(length);
            bytes.write(block.array(), block.position(), length);
            block.position(block.position() + length);
            left -= length;
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    public String getWord() throws IOException {
        return getSharedText().value();
    }

    public <T> List<T> getList(Reading<T> reading) throws IOException {
        return getList(reading, 0);
    }

    /** The first {@code deferred} items are the caller's to reserve. */
    private <T> List<T> getList(Reading<T> reading, int deferred) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            items.add(reading.get());
            if (items.size() > deferred) {
                reserve(Prices.DECODED_ITEM);
            }
        }
        return List.copyOf(items);
    }

    public long[] getLongs() throws IOException {
        return getList(this::getLong).stream().mapToLong(Long::longValue).toArray();
    }

    public List<Vec> getPoints() throws IOException {
        return getPoints(false);
    }

    public List<Vec> getPoints(boolean withZ) throws IOException {
        return getList(
                () -> withZ ? new Vec(getDouble(), getDouble(), getDouble()) : new Vec(getDouble(), getDouble()));
    }

    @Nullable
    public Object getObject() throws IOException {
        Tag tag = TAGS[getByte()];
        Object value = switch (tag) {
            case ABSENT -> null;
            case PLAYBACK, RETIMED_PLAYBACK -> getNumbered(playbacks, () -> getPlayback(tag));
            case PATH, PATH_WITH_Z -> Path.of(getPoints(tag == Tag.PATH_WITH_Z));
            default -> getDatum(tag, 0);
        };
        reserve(Prices.ofUnshared(value));
        return value;
    }

    public Datum.Entries getEntries() throws IOException {
        return (Datum.Entries) getDatum(TAGS[getByte()], 0);
    }

    /** What {@link Encoder#putDetails} wrote. */
    public Datum.Entries getDetails() throws IOException {
        if (TAGS[getByte()] != Tag.MAP) {
            throw damaged("a value is of the wrong kind");
        }
        Datum.Entries details = getMap(() -> getDatum(TAGS[getByte()], 1));
        reserve(Prices.ofDetails(details));
        return details;
    }

    void finish() throws IOException {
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
            case TEXT -> getSharedText();
            case VECTOR -> new Datum.Vector(getDouble(), getDouble());
            case VECTOR_WITH_Z -> new Datum.Vector(getDouble(), getDouble(), getDouble());
            case AGENT -> new Datum.AgentId(getLong());
            case LIST -> shared(new Datum.Items(getList(inner, SHORT_LIST)));
            case MAP -> shared(getMap(inner));
            case REPEAT -> repeatable.get(getInt());
            case ABSENT, PLAYBACK, RETIMED_PLAYBACK, PATH, PATH_WITH_Z -> throw damaged("a value is of the wrong kind");
        };
    }

    private Datum.Text getSharedText() throws IOException {
        return getNumbered(words, () -> {
            reserve(Prices.ofShared(""));
            return new Datum.Text(getText());
        });
    }

    private Datum.Entries getMap(Reading<Datum> value) throws IOException {
        List<String> keys = new ArrayList<>();
        List<Datum> values = getList(
                () -> {
                    keys.add(getWord());
                    return value.get();
                },
                SHORT_LIST);
        return keys.isEmpty()
                ? Datum.Entries.EMPTY
                : Datum.Entries.of(keyLists.computeIfAbsent(keys, List::copyOf), values.toArray(Datum[]::new));
    }

    /** Where repeats are numbered, the writer has found them, and each value that it spelled out has its own number. */
    private Datum shared(Datum collection) {
        int number = numbersRepeats ? ValueTable.ABSENT : repeatable.find(collection);
        if (number == ValueTable.ABSENT) {
            reserve(Prices.ofShared(collection));
            number = repeatable.add(collection);
        }
        return repeatable.get(number);
    }

    private Playback getPlayback(Tag tag) throws IOException {
        Clip clip = new Clip(getWord(), getInt(), getDouble());
        return new Playback(
                clip,
                getDouble(),
                getDouble(),
                Mode.valueOf(getWord()),
                getDouble(),
                getDouble(),
                getInt(),
                tag == Tag.PLAYBACK
                        ? Retiming.NONE
                        : new Retiming(getLong(), getDouble(), getDouble(), getDouble(), getDouble()));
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
        flushReserved();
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

    public static void require(boolean isSound, String otherwise) throws SnapshotException {
        if (!isSound) {
            throw damaged(otherwise);
        }
    }
}
