/** Nodes that change when their one child runs, or what its result means. */
@NullMarked
package dev.throng.engine.tree.decorator;

import org.jspecify.annotations.NullMarked;
