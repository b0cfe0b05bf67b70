/** Turns Godot's navigation meshes, and level geometry in Wavefront OBJ, into worlds. */
@NullMarked
package dev.throng.importer.mesh;

import org.jspecify.annotations.NullMarked;
