package dev.throng.engine.value;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An immutable map in a fixed order. It is a third the size of a linked one, which counts in a log of events. */
final class ArrayMap extends AbstractMap<String, Datum> {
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
    public Set<Entry<String, Datum>> entrySet() {
        Set<Entry<String, Datum>> entries = new LinkedHashSet<>();
        for (int i = 0; i < data.length; i++) {
            entries.add(Map.entry(keys.get(i), data[i]));
        }
        return Collections.unmodifiableSet(entries);
    }
}
