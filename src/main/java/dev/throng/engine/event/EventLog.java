package dev.throng.engine.event;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.value.Datum;
import dev.throng.engine.value.HeldValues;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/** A world's latest events, in columns, so that adding one allocates nothing once the ring is full. */
public final class EventLog {
    public static final int CAPACITY = 100_000;

    /** Without its details. */
    public static final int BYTES_PER_EVENT = 52;

    private static final EventType[] TYPES = EventType.values();
    private static final int NUMBERS = 6;
    private static final int TICK_AND_TYPE = 0;
    private static final int AGENT = 1;
    private static final int POSITION = 2;
    private static final int AMOUNT = 3;
    private static final int HP = 4;
    private static final int OTHER = 5;

    /** The number of the event before the first that this ring took. */
    private long base;

    private final HeldValues values = new HeldValues();

    private long[] numbers;
    private Datum.Entries[] details;
    private long lastSeq;

    public EventLog(long base) {
        this.base = base;
        lastSeq = base;
        numbers = new long[0];
        details = new Datum.Entries[0];
    }

    public EventLog(EventLog original, CopyBuffers buffers) {
        base = original.base;
        lastSeq = original.lastSeq;
        numbers = buffers.copyOf(original.numbers);
        details = buffers.copyOf(original.details);
    }

    /** Events count from 1; 0 means that there has been none. */
    public long lastSeq() {
        return lastSeq;
    }

    /** Up to {@code limit} events that follow the one numbered {@code seq}. */
    public EventPage after(long seq, int limit) {
        long from = Math.min(lastSeq, Math.max(seq, lastDropped()));
        long to = Math.min(lastSeq, from + limit);
        return new EventPage(
                LongStream.rangeClosed(from + 1, to).mapToObj(this::get).toList(), to, hasGapAfter(seq));
    }

    /** One agent's last {@code limit} events of those that follow the one numbered {@code seq}, oldest first. */
    public EventPage latestOf(long agent, long seq, int limit) {
        Deque<Event> found = new ArrayDeque<>();
        long before = Math.max(seq, lastDropped());
        for (long at = lastSeq; at > before && found.size() < limit; at--) {
            if (numbers[indexOf(at) * NUMBERS + AGENT] == agent) {
                found.addFirst(get(at));
            }
        }
        return new EventPage(List.copyOf(found), lastSeq, hasGapAfter(seq));
    }

    /** A reader that is ahead of the log knew another world of this name. */
    private boolean hasGapAfter(long seq) {
        return seq < lastDropped() || seq > lastSeq;
    }

    /** Forgets every event, and leaves the next {@code count} numbers unused. */
    public void skip(long count) {
        lastSeq += count;
        base = lastSeq;
    }

    public long lastDropped() {
        return Math.max(base, lastSeq - CAPACITY);
    }

    public void add(EventType type, Agent agent, Datum.Entries more) {
        add(type, agent, 0, 0, more);
    }

    public void add(EventType type, Agent agent, double amount, long other, Datum.Entries more) {
        add(
                agent.clock().tick(),
                type,
                agent.id(),
                agent.x(),
                agent.y(),
                amount,
                agent.population().hp(agent.ref()),
                other,
                more);
    }

    /** The position only decides who sees the event, so single precision will do. */
    public void add(
            long tick,
            EventType type,
            long agent,
            double x,
            double y,
            double amount,
            double hp,
            long other,
            Datum.Entries more) {
        int index = indexOf(++lastSeq);
        if (index == details.length) {
            int length = capacityFor(index + 1);
            numbers = Arrays.copyOf(numbers, length * NUMBERS);
            details = Arrays.copyOf(details, length);
            Arrays.fill(details, index, length, Datum.Entries.EMPTY);
        }
        int at = index * NUMBERS;
        numbers[at + TICK_AND_TYPE] = tick << Byte.SIZE | type.ordinal();
        numbers[at + AGENT] = agent;
        numbers[at + POSITION] = (long) Float.floatToRawIntBits((float) x) << 32
                | Integer.toUnsignedLong(Float.floatToRawIntBits((float) y));
        numbers[at + AMOUNT] = Double.doubleToRawLongBits(amount);
        numbers[at + HP] = Double.doubleToRawLongBits(hp);
        numbers[at + OTHER] = other;
        values.replaceUnshared(details[index], more);
        details[index] = more;
    }

    public Event get(long seq) {
        int index = indexOf(seq);
        int at = index * NUMBERS;
        return new Event(
                seq,
                numbers[at + TICK_AND_TYPE] >>> Byte.SIZE,
                TYPES[(byte) numbers[at + TICK_AND_TYPE]],
                numbers[at + AGENT],
                Float.intBitsToFloat((int) (numbers[at + POSITION] >> 32)),
                Float.intBitsToFloat((int) numbers[at + POSITION]),
                Double.longBitsToDouble(numbers[at + AMOUNT]),
                Double.longBitsToDouble(numbers[at + HP]),
                numbers[at + OTHER],
                details[index]);
    }

    /** Where the details count. The rest of the world shares it, because events and rows may hold the same values. */
    public HeldValues values() {
        return values;
    }

    /** Without the details. */
    public long estimatedBytes() {
        return (long) BYTES_PER_EVENT * details.length;
    }

    /** What a log of so many events takes, without their details. */
    public static long bytesFor(long events) {
        return (long) BYTES_PER_EVENT * capacityFor(events);
    }

    public long bytesToAdd(long events) {
        return bytesFor(lastSeq - base + events) - estimatedBytes();
    }

    /** It grows by at most a quarter at a time. */
    private static int capacityFor(long events) {
        long step = Math.max(64, Long.highestOneBit(events) / 4);
        return (int) Math.min(CAPACITY, (events + step - 1) / step * step);
    }

    private int indexOf(long seq) {
        return (int) ((seq - base - 1) % CAPACITY);
    }
}
