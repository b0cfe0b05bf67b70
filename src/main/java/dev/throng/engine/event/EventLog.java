package dev.throng.engine.event;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.memory.HeldValues;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.value.Datum;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/** A world's latest events, in columns, so that adding one allocates nothing once the ring is full. */
public final class EventLog {
    public static final int CAPACITY = 100_000;

    /** It keeps so many whatever their age. */
    public static final int ALWAYS_KEPT = 5000;

    /** Up to its capacity, it also keeps all of this many seconds. */
    public static final int SECONDS_KEPT = 30;

    private static final EventType[] TYPES = EventType.values();
    private static final int NUMBERS = 6;
    private static final int TICK_AND_TYPE = 0;
    private static final int AGENT = 1;
    private static final int POSITION = 2;
    private static final int AMOUNT = 3;
    private static final int HP = 4;
    private static final int OTHER = 5;

    private final HeldValues values = new HeldValues();

    private long[] numbers;
    private Datum.Entries[] details;
    private long lastSeq;
    private long lastDropped;
    private long ticksKept = Long.MAX_VALUE;

    /** Where in the ring the event after the last dropped one lies. */
    private int oldest;

    /** It drops no event short of its capacity, until it is told to {@link #keepRecent}. */
    public EventLog(long lastDropped) {
        this.lastDropped = lastDropped;
        lastSeq = lastDropped;
        numbers = new long[0];
        details = new Datum.Entries[0];
    }

    public EventLog(EventLog original, CopyBuffers buffers) {
        lastDropped = original.lastDropped;
        oldest = original.oldest;
        lastSeq = original.lastSeq;
        numbers = buffers.copyOf(original.numbers);
        details = buffers.copyOf(original.details);
    }

    /** From here on it grows past {@link #ALWAYS_KEPT} only for the events of {@link #SECONDS_KEPT}. It never shrinks. */
    public void keepRecent(int tickRate) {
        ticksKept = (long) SECONDS_KEPT * tickRate;
    }

    /** From here on it grows to its {@link #CAPACITY} again. */
    public void keepAll() {
        ticksKept = Long.MAX_VALUE;
    }

    /** How many events it has room for at present. */
    public int capacity() {
        return details.length;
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
        lastDropped = lastSeq;
    }

    public long lastDropped() {
        return lastDropped;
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
        makeRoom(tick);
        int index = indexOf(++lastSeq);
        int at = index * NUMBERS;
        numbers[at + TICK_AND_TYPE] = tick << Byte.SIZE | type.ordinal();
        numbers[at + AGENT] = agent;
        numbers[at + POSITION] = (long) Float.floatToRawIntBits((float) x) << 32
                | Integer.toUnsignedLong(Float.floatToRawIntBits((float) y));
        numbers[at + AMOUNT] = Double.doubleToRawLongBits(amount);
        numbers[at + HP] = Double.doubleToRawLongBits(hp);
        numbers[at + OTHER] = other;
        values.replaceDetails(details[index], more);
        details[index] = more;
    }

    public Event get(long seq) {
        int index = indexOf(seq);
        int at = index * NUMBERS;
        return new Event(
                seq,
                tickAt(index),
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

    /** Drops the oldest event if the log can do without it, and otherwise grows if it is full. */
    private void makeRoom(long tick) {
        int size = (int) (lastSeq - lastDropped);
        if (size == CAPACITY || (size >= ALWAYS_KEPT && tick - tickAt(oldest) > ticksKept)) {
            lastDropped++;
            oldest = oldest + 1 == details.length ? 0 : oldest + 1;
        } else if (size == details.length) {
            int length = Math.min(size < ALWAYS_KEPT ? ALWAYS_KEPT : CAPACITY, size + size / 4 + 64);
            long[] longer = Arrays.copyOfRange(numbers, oldest * NUMBERS, (oldest + length) * NUMBERS);
            System.arraycopy(numbers, 0, longer, (size - oldest) * NUMBERS, oldest * NUMBERS);
            numbers = longer;
            Collections.rotate(Arrays.asList(details), -oldest);
            details = Arrays.copyOf(details, length);
            Arrays.fill(details, size, length, Datum.Entries.EMPTY);
            oldest = 0;
        }
    }

    private long tickAt(int index) {
        return numbers[index * NUMBERS + TICK_AND_TYPE] >>> Byte.SIZE;
    }

    private int indexOf(long seq) {
        int index = oldest + (int) (seq - lastDropped - 1);
        return index < details.length ? index : index - details.length;
    }
}
