package dev.throng.engine.space.level;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to need it works out, while any others wait. */
final class Lazy<T> {
    private volatile @Nullable T value;

    T get(Supplier<T> maker) {
        T known = value;
        return known != null ? known : make(maker);
    }

    private synchronized T make(Supplier<T> maker) {
        T known = value;
        if (known == null) {
            known = maker.get();
            value = known;
        }
        return known;
    }
}
