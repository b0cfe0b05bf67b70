package dev.throng.engine.bytecode;

import java.util.HashSet;
import java.util.Set;

/** Adds up what {@link ClassBuilder}s make for one archetype. */
public final class CodeTally {
    private final Set<Class<?>> classes = new HashSet<>();
    private long bytes;
    private long objects;

    public CodeSize size() {
        return new CodeSize(classes.size(), bytes, objects);
    }

    void addInstance(Class<?> generated, int classFileLength, int fields) {
        if (classes.add(generated)) {
            bytes += classFileLength;
        }
        objects += 1 + fields;
    }
}
