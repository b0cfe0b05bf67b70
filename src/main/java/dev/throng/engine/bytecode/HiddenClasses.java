package dev.throng.engine.bytecode;

import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Defines each distinct class once, so that the JIT compiles it once for all worlds. A class is unloaded when its last
 * instance has gone. Any thread may call this.
 */
final class HiddenClasses {
    /** By the digest of their bytes. A class holds its own key, so an entry lasts as long as its class. */
    private static final Map<ByteBuffer, WeakReference<Class<?>>> DEFINED = new WeakHashMap<>();

    private HiddenClasses() {}

    static Class<?> define(MethodHandles.Lookup host, byte[] bytes) throws IllegalAccessException {
        ByteBuffer key = digest(bytes);
        synchronized (DEFINED) {
            WeakReference<Class<?>> known = DEFINED.get(key);
            Class<?> defined = known == null ? null : known.get();
            if (defined == null) {
                defined = host.defineHiddenClassWithClassData(bytes, key, true).lookupClass();
                // A put alone would keep the key of a class that has just been unloaded.
                DEFINED.remove(key);
                DEFINED.put(key, new WeakReference<>(defined));
            }
            return defined;
        }
    }

    private static ByteBuffer digest(byte[] bytes) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}
