/** Godot 4's text formats: resources, scenes, and the files that they refer to. */
@NullMarked
package dev.throng.importer.godot;

import org.jspecify.annotations.NullMarked;
