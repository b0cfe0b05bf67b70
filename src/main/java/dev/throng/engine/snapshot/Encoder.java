package dev.throng.engine.snapshot;

import dev.throng.engine.animation.Playback;
import dev.throng.engine.animation.Retiming;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot's values, big-endian, in blocks that each carry their length and a CRC-32C. An empty block ends
 * them. A reader can so tell damage before it acts on a single value.
 */
public final class Encoder {
    static final int BLOCK_BYTES = 1 << 16;

    private static final int RECENT = 1024;
    private static final int MOST_SPELLING_BYTES = 1 << 18;

    public interface Writing<T> {
        void put(T item) throws IOException;
    }

    private final OutputStream stream;
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);

    /** Runs on from block to block, so that one that is missing or out of order shows too. */
    private final CRC32C crc = new CRC32C();

    private final Map<String, Integer> words = new HashMap<>();
    private final Map<Playback, Integer> playbacks = new HashMap<>();

    private final boolean numbersRepeats;
    private final ValueTable repeatable = new ValueTable();

    /** These spare a value that many agents share from being gone through for each of them. */
    private final IdentityHashMap<Datum, Integer> recentNumbers = new IdentityHashMap<>();

    private final IdentityHashMap<Datum, byte[]> recentSpellings = new IdentityHashMap<>();
    private int spellingBytes;
    private long blocks;

    /** {@code numbersRepeats}: whether a list or map that recurs is written as its number. A checksum spells it out. */
    Encoder(OutputStream stream, boolean numbersRepeats) {
        this.stream = stream;
        this.numbersRepeats = numbersRepeats;
    }

    public void putByte(int value) throws IOException {
        blockWithSpace(Byte.BYTES).put((byte) value);
    }

    public void putInt(int value) throws IOException {
        blockWithSpace(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) throws IOException {
        blockWithSpace(Long.BYTES).putLong(value);
    }

    public void putDouble(double value) throws IOException {
        blockWithSpace(Double.BYTES).putDouble(value);
    }

    public void putText(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        putInt(bytes.length);
        for (int at = 0; at < bytes.length; ) {
            int length = Math.min(bytes.length - at, blockWithSpace(1).remaining());
            block.put(bytes, at, length);
            at += length;
        }
    }

    /** For text that recurs: its number, and the first time the text itself. */
    public void putWord(String word) throws IOException {
        if (putNumberOf(word, words)) {
            putText(word);
        }
    }

    public <T> void putList(Collection<T> items, Writing<T> writing) throws IOException {
        putInt(items.size());
        for (T item : items) {
            writing.put(item);
        }
    }

    public void putLongs(long[] values) throws IOException {
        putList(LongStream.of(values).boxed().toList(), this::putLong);
    }

    public void putPoints(List<Vec> points) throws IOException {
        putPoints(points, false);
    }

    public void putPoints(List<Vec> points, boolean withZ) throws IOException {
        putList(points, point -> {
            putDouble(point.x());
            putDouble(point.y());
            if (withZ) {
                putDouble(point.zOr(0));
            }
        });
    }

    /** Whatever a row's object slot can hold, or a task's arguments. */
    public void putObject(@Nullable Object value) throws IOException {
        if (value == null) {
            put(Tag.ABSENT);
        } else if (value instanceof Playback playback) {
            put(isRetimed(playback) ? Tag.RETIMED_PLAYBACK : Tag.PLAYBACK);
            putPlayback(playback);
        } else if (value instanceof Path path) {
            put(path.hasHeights() ? Tag.PATH_WITH_Z : Tag.PATH);
            putPoints(path.points(), path.hasHeights());
        } else {
            putDatum((Datum) value);
        }
    }

    /** An event's own map, which is never shared, though what it holds may be. */
    public void putDetails(Datum.Entries details) throws IOException {
        spellOut(details);
    }

    void finish() throws IOException {
        if (block.position() > 0) {
            flush();
        }
        flush();
    }

    private void putDatum(Datum datum) throws IOException {
        if (datum instanceof Datum.Bool bool) {
            put(bool.value() ? Tag.TRUE : Tag.FALSE);
        } else if (datum instanceof Datum.Num number) {
            put(Tag.NUMBER);
            putDouble(number.value());
        } else if (datum instanceof Datum.Text text) {
            put(Tag.TEXT);
            putWord(text.value());
        } else if (datum instanceof Datum.Vector vector) {
            put(vector.z() == null ? Tag.VECTOR : Tag.VECTOR_WITH_Z);
            putDouble(vector.x());
            putDouble(vector.y());
            if (vector.z() != null) {
                putDouble(vector.z());
            }
        } else if (datum instanceof Datum.AgentId agent) {
            put(Tag.AGENT);
            putLong(agent.id());
        } else if (datum instanceof Datum.Nothing) {
            put(Tag.NOTHING);
        } else if (numbersRepeats) {
            putOnce(datum);
        } else {
            putInFull(datum);
        }
    }

    private void putOnce(Datum collection) throws IOException {
        Integer recent = recentNumbers.get(collection);
        int number = recent != null ? recent : repeatable.find(collection);
        if (number == ValueTable.ABSENT) {
            spellOut(collection);
            repeatable.add(collection);
            return;
        }
        put(Tag.REPEAT);
        putInt(number);
        if (recent == null) {
            if (recentNumbers.size() == RECENT) {
                recentNumbers.clear();
            }
            recentNumbers.put(collection, number);
        }
    }

    /** A spelling can be used again if it has no new word, and only where it does not cross the end of a block. */
    private void putInFull(Datum collection) throws IOException {
        byte[] spelling = recentSpellings.get(collection);
        if (spelling != null && spelling.length <= block.remaining()) {
            block.put(spelling);
            return;
        }
        int start = block.position();
        int knownWords = words.size();
        long firstBlock = blocks;
        spellOut(collection);
        if (words.size() == knownWords && blocks == firstBlock) {
            if (recentSpellings.size() == RECENT || spellingBytes > MOST_SPELLING_BYTES) {
                recentSpellings.clear();
                spellingBytes = 0;
            }
            spellingBytes += block.position() - start;
            recentSpellings.put(collection, Arrays.copyOfRange(block.array(), start, block.position()));
        }
    }

    private void spellOut(Datum collection) throws IOException {
        if (collection instanceof Datum.Items list) {
            put(Tag.LIST);
            putList(list.items(), this::putDatum);
        } else {
            put(Tag.MAP);
            putList(((Datum.Entries) collection).entries().entrySet(), entry -> {
                putWord(entry.getKey());
                putDatum(entry.getValue());
            });
        }
    }

    private void putPlayback(Playback playback) throws IOException {
        if (putNumberOf(playback, playbacks)) {
            putWord(playback.clip().name());
            putInt(playback.clip().frames());
            putDouble(playback.clip().fps());
            putDouble(playback.start());
            putDouble(playback.end());
            putWord(playback.mode().name());
            putDouble(playback.speed());
            putDouble(playback.blendIn());
            putInt(playback.priority());
            if (isRetimed(playback)) {
                putRetiming(playback.retiming());
            }
        }
    }

    private static boolean isRetimed(Playback playback) {
        return !playback.retiming().equals(Retiming.NONE);
    }

    private void putRetiming(Retiming retiming) throws IOException {
        putLong(retiming.tick());
        putDouble(retiming.distance());
        putDouble(retiming.speedBefore());
        putDouble(retiming.legDistance());
        putDouble(retiming.legOffset());
    }

    /** Returns whether the value is new, and so has to be spelled out. */
    private <T> boolean putNumberOf(T value, Map<T, Integer> numbers) throws IOException {
        Integer known = numbers.get(value);
        putInt(known == null ? numbers.size() : known);
        if (known == null) {
            numbers.put(value, numbers.size());
        }
        return known == null;
    }

    private void put(Tag tag) throws IOException {
        putByte(tag.ordinal());
    }

    private ByteBuffer blockWithSpace(int bytes) throws IOException {
        if (block.remaining() < bytes) {
            flush();
        }
        return block;
    }

    private void flush() throws IOException {
        crc.update(block.array(), 0, block.position());
        stream.write(ByteBuffer.allocate(2 * Integer.BYTES)
                .putInt(block.position())
                .putInt((int) crc.getValue())
                .array());
        stream.write(block.array(), 0, block.position());
        block.clear();
        blocks++;
    }
}
