/** What a Godot scene adds to a tree: its clips, and the nodes that run trees. */
@NullMarked
package dev.throng.importer.scene;

import org.jspecify.annotations.NullMarked;
