package dev.throng.engine.snapshot;

/**
 * A kind of section.
 *
 * @param version the one that this release writes, from 1; it reads all up to that
 * @param isOriginal whether format 1 had it. That format has no table of contents, and a checksum takes these sections
 *     without their names.
 */
public record SectionType(String name, int version, boolean isOriginal) {
    public static SectionType original(String name) {
        return new SectionType(name, 1, true);
    }

    /** One that a world leaves out while it does not use it, so that it then adds nothing to the checksum. */
    public static SectionType optional(String name, int version) {
        return new SectionType(name, version, false);
    }
}
