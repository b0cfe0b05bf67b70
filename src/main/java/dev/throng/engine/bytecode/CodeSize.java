package dev.throng.engine.bytecode;

/**
 * How much code was generated for an archetype.
 *
 * @param classes the distinct ones, whether or not another archetype shares them
 * @param bytes the length of their class files
 * @param objects their instances, and the objects in the fields of those
 */
public record CodeSize(int classes, long bytes, long objects) {
    public static final CodeSize NONE = new CodeSize(0, 0, 0);
}
