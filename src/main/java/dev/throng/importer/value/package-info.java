/** Godot's values, names and expressions, as an archetype writes them. */
@NullMarked
package dev.throng.importer.value;

import org.jspecify.annotations.NullMarked;
