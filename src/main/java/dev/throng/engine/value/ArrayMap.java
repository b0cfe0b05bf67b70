package dev.throng.engine.value;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** An immutable map in a fixed order. It is a third the size of a linked one, which counts in a log of events. */
public final class ArrayMap extends AbstractMap<String, Datum> {
    private final List<String> keys;
    private final Datum[] data;

    ArrayMap(List<String> keys, Datum[] data) {
        this.keys = keys;
        this.data = data;
    }

    @Override
    public int size() {
        return data.length;
    }

    @Override
    public List<Datum> values() {
        return Collections.unmodifiableList(Arrays.asList(data));
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super Datum> action) {
        for (int i = 0; i < data.length; i++) {
            action.accept(keys.get(i), data[i]);
        }
    }

    @Override
    public Set<Entry<String, Datum>> entrySet() {
        Set<Entry<String, Datum>> entries = new LinkedHashSet<>();
        for (int i = 0; i < data.length; i++) {
            entries.add(Map.entry(keys.get(i), data[i]));
        }
        return Collections.unmodifiableSet(entries);
    }
}
