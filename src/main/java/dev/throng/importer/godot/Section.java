package dev.throng.importer.godot;

import java.util.Map;

/** A heading in square brackets, and the properties below it in the order written. */
public record Section(String tag, int line, Map<String, Variant> attributes, Map<String, Variant> properties) {
    /** Empty if the heading lacks it. */
    public String attribute(String name) {
        Variant value = attributes.get(name);
        return value == null ? "" : value.spelled();
    }
}
