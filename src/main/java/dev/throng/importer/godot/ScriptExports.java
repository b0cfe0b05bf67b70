package dev.throng.importer.godot;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The defaults of a script's exported variables, which Godot leaves out of resources.
 *
 * @param computed the source of each default that only Godot can work out
 * @param gap why the script may export more than this; null if it does not
 */
public record ScriptExports(
        Map<String, Variant> values,
        Map<String, String> computed,
        @Nullable String gap) {}
