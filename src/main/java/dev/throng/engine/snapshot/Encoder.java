package dev.throng.engine.snapshot;

import dev.throng.engine.animation.Playback;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.value.Datum;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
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

    public interface Writing<T> {
        void put(T item) throws IOException;
    }

    private final OutputStream stream;
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);

    /** Runs on from block to block, so that one that is missing or out of order shows too. */
    private final CRC32C crc = new CRC32C();

    private final Map<String, Integer> words = new HashMap<>();
    private final Map<Playback, Integer> playbacks = new HashMap<>();

    public Encoder(OutputStream stream) {
        this.stream = stream;
    }

    public void putByte(int value) throws IOException {
        room(Byte.BYTES).put((byte) value);
    }

    public void putInt(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) throws IOException {
        room(Long.BYTES).putLong(value);
    }

    public void putDouble(double value) throws IOException {
        room(Double.BYTES).putDouble(value);
    }

    public void putText(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        putInt(bytes.length);
        for (byte each : bytes) {
            putByte(each);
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
        putList(points, point -> {
            putDouble(point.x());
            putDouble(point.y());
        });
    }

    /** Whatever a row's object slot or an event can hold. */
    public void putObject(@Nullable Object value) throws IOException {
        if (value == null) {
            put(Tag.ABSENT);
        } else if (value instanceof Playback playback) {
            put(Tag.PLAYBACK);
            putPlayback(playback);
        } else if (value instanceof Path path) {
            put(Tag.PATH);
            putPoints(path.points());
        } else {
            putDatum((Datum) value);
        }
    }

    public void finish() throws IOException {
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
            put(Tag.VECTOR);
            putDouble(vector.x());
            putDouble(vector.y());
        } else if (datum instanceof Datum.AgentId agent) {
            put(Tag.AGENT);
            putLong(agent.id());
        } else if (datum instanceof Datum.Items list) {
            put(Tag.LIST);
            putList(list.items(), this::putDatum);
        } else if (datum instanceof Datum.Entries map) {
            put(Tag.MAP);
            putList(map.entries().entrySet(), entry -> {
                putWord(entry.getKey());
                putDatum(entry.getValue());
            });
        } else {
            put(Tag.NOTHING);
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
        }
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

    private ByteBuffer room(int bytes) throws IOException {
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
    }
}
