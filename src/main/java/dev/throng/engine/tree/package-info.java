/** The node life cycle, and how a node declares itself. */
@NullMarked
package dev.throng.engine.tree;

import org.jspecify.annotations.NullMarked;
