package dev.throng.engine.state;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A movable window on one row of slots. It belongs to one thread. */
public class Row {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle DOUBLES =
            MethodHandles.byteArrayViewVarHandle(double[].class, ByteOrder.LITTLE_ENDIAN);

    private final Clock clock;
    private byte[] bytes = {};
    private @Nullable Object[] objects = {};
    private int firstByte;
    private int firstObject;

    public Row(Clock clock) {
        this.clock = clock;
    }

    /** Chooses the arrays that hold the rows. */
    public final void open(byte[] rowBytes, @Nullable Object[] rowObjects) {
        bytes = rowBytes;
        objects = rowObjects;
    }

    /** Chooses a row within those arrays. */
    public final void seek(Layout layout, int row) {
        firstByte = row * layout.bytes();
        firstObject = row * layout.objects();
    }

    public final Clock clock() {
        return clock;
    }

    /** The current game tick. */
    public final long now() {
        return clock.gameTick();
    }

    public final boolean getFlag(int slot) {
        return bytes()[firstByte + slot] != 0;
    }

    public final void setFlag(int slot, boolean value) {
        bytes()[firstByte + slot] = (byte) (value ? 1 : 0);
    }

    public final int getByte(int slot) {
        return bytes()[firstByte + slot];
    }

    public final void setByte(int slot, int value) {
        bytes()[firstByte + slot] = (byte) value;
    }

    public final int getInt(int slot) {
        return (int) INTS.get(bytes(), firstByte + slot);
    }

    public final void setInt(int slot, int value) {
        INTS.set(bytes(), firstByte + slot, value);
    }

    public final float getFloat(int slot) {
        return Float.intBitsToFloat(getInt(slot));
    }

    public final void setFloat(int slot, double value) {
        setInt(slot, Float.floatToRawIntBits((float) value));
    }

    public final long getLong(int slot) {
        return (long) LONGS.get(bytes(), firstByte + slot);
    }

    public final void setLong(int slot, long value) {
        LONGS.set(bytes(), firstByte + slot, value);
    }

    public final double getDouble(int slot) {
        return (double) DOUBLES.get(bytes(), firstByte + slot);
    }

    public final void setDouble(int slot, double value) {
        DOUBLES.set(bytes(), firstByte + slot, value);
    }

    public final @Nullable Object getObject(int slot) {
        return objects[firstObject + slot];
    }

    @SuppressWarnings("ReferenceEquality")
    public final void setObject(int slot, @Nullable Object value) {
        Object old = objects[firstObject + slot];
        if (old != value) {
            objects[firstObject + slot] = value;
            replaced(old, value);
        }
    }

    /** The array that holds the rows. */
    protected byte[] bytes() {
        return bytes;
    }

    /** Hears that a slot has taken another object. */
    protected void replaced(@Nullable Object old, @Nullable Object value) {}

    /** Copies a slot from a row of another layout. Both slots have the same content. */
    public final void copy(Slot to, Row source, Slot from) {
        if (to.content() == Slot.Content.OBJECT) {
            setObject(to.offset(), source.getObject(from.offset()));
        } else {
            int length = to.content().bytes();
            System.arraycopy(
                    source.bytes(), source.firstByte + from.offset(), bytes(), firstByte + to.offset(), length);
        }
    }
}
