package dev.throng.engine.snapshot;

import java.io.IOException;

/**
 * One part of a world, copied, which any thread may write.
 *
 * @param digested what of it counts in the checksum
 */
public record SavedSection(SectionType type, Body stored, Body digested) {
    public interface Body {
        void writeTo(Encoder out) throws IOException;
    }

    public SavedSection(SectionType type, Body body) {
        this(type, body, body);
    }
}
