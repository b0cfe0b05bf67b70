package dev.throng.importer.godot;

import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.importer.Warnings;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource, or a scene's node, with the file that its references belong to. */
public record Resource(GodotFile file, Section section) {
    private record Labelled(String file, int line, String label) implements Warnings.Source {}

    public String type() {
        return section.tag().equals("resource") ? file.type() : section.attribute("type");
    }

    public Map<String, Variant> properties() {
        return section.properties();
    }

    public Variant get(String property) {
        return properties().getOrDefault(property, Variant.NIL);
    }

    /** The text of a String, a StringName or a NodePath; empty if the property is left out. */
    public String text(String property) {
        Variant value = get(property);
        return value instanceof Variant.Call call
                ? call.subject()
                : value instanceof Variant.Nil ? "" : value.spelled();
    }

    /** The number in a property, quoted or not; {@code fallback} if there is none. */
    public double number(String property, double fallback) {
        return Objects.requireNonNullElse(Types.parseNumber(text(property)), fallback);
    }

    /** The path of the file that a reference leads to; empty if it leads to none. */
    public String pathOf(Variant reference) {
        Section target = target(reference);
        return target == null ? "" : target.attribute("path");
    }

    /** As a warning names it. */
    public Warnings.Source labelled(String label) {
        return new Labelled(file.name(), section.line(), label);
    }

    public InvalidDocumentException fault(String message) {
        return GodotFile.fault(file.name(), section.line(), message);
    }

    /** The sub_resource or ext_resource that a value refers to; null if it is no reference. */
    @Nullable
    Section target(Variant reference) {
        if (!(reference instanceof Variant.Call call) || !call.name().matches("(Sub|Ext)Resource")) {
            return null;
        }
        Section found = file.find(call.name().startsWith("Sub") ? "sub_resource" : "ext_resource", call.subject());
        if (found == null) {
            throw fault(Spelling.quote(call.spelled()) + " is used here, but the file does not define it");
        }
        return found;
    }
}
