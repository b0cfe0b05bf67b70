package dev.throng.engine.expression;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@link BuiltIns}, as the reference lists it.
 *
 * @param module the module without which it never changes, if any
 */
public record BuiltInVariable(
        String name, String type, @Nullable String module) {

    /** All of them, given those of an archetype with no modules. */
    public static List<BuiltInVariable> allOf(BuiltIns builtIns) {
        return builtIns.names().stream()
                .map(name -> {
                    Expression value = Objects.requireNonNull(builtIns.find(name));
                    return new BuiltInVariable(name, value.type().word(), builtIns.absentModuleOf(name, value));
                })
                .toList();
    }
}
