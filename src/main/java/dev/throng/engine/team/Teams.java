package dev.throng.engine.team;

import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.memory.HeldValues;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.value.Datum;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers for team names. The numbers are only ever compared for equality, so they are no part of the state. A team is
 * forgotten with its last member and its number is used again, so keep a name and never a number.
 */
public final class Teams {
    public static final Type<String> NAME =
            Types.TEXT.then((name, value, faults) -> name.isBlank() ? faults.expected("a team's name", value) : name);

    public static final int NONE = -1;

    private static final int LEAST_CAPACITY = 8;

    private final BitSet inUse = new BitSet();
    private final HeldValues values;
    private final Relations relations;
    private Map<String, Integer> numbers = new HashMap<>();
    private Datum.@Nullable Text[] names = new Datum.Text[LEAST_CAPACITY];
    private int[] members = new int[LEAST_CAPACITY];
    private int firstFree;

    /** The names count in {@code values}. */
    public Teams(HeldValues values) {
        this.values = values;
        relations = new Relations(this, values);
    }

    /** A copy that only gives names. */
    public Teams(Teams original) {
        this(new HeldValues());
        names = original.names.clone();
    }

    /** How many teams have members. */
    public int size() {
        return numbers.size();
    }

    /** Whether it has members, living or dead. */
    public boolean has(String name) {
        return numbers.containsKey(name);
    }

    /** The team's number, or {@link SpatialIndex#NO_GROUP} if it has no members. */
    public int find(String name) {
        return numbers.getOrDefault(name, SpatialIndex.NO_GROUP);
    }

    public Relations relations() {
        return relations;
    }

    /** Call between ticks only, and give the number to an agent. */
    public int number(String name) {
        Integer known = numbers.get(name);
        if (known != null) {
            return known;
        }
        int number = inUse.nextClearBit(firstFree);
        if (number == names.length) {
            resize(2 * number);
        }
        firstFree = number + 1;
        inUse.set(number);
        numbers.put(name, number);
        names[number] = new Datum.Text(name);
        values.hold(name);
        relations.numbered(name, number);
        return number;
    }

    public Datum.Text name(int number) {
        return Objects.requireNonNull(names[number]);
    }

    public void join(int number) {
        members[number]++;
    }

    public void leave(int number) {
        if (number == NONE || --members[number] > 0) {
            return;
        }
        String name = name(number).value();
        numbers.remove(name);
        values.release(name);
        names[number] = null;
        inUse.clear(number);
        firstFree = Math.min(firstFree, number);
        if (names.length > 4 * Math.max(LEAST_CAPACITY, inUse.length())) {
            resize(2 * Math.max(LEAST_CAPACITY, inUse.length()));
            numbers = new HashMap<>(numbers);
        }
    }

    private void resize(int capacity) {
        names = Arrays.copyOf(names, capacity);
        members = Arrays.copyOf(members, capacity);
    }
}
