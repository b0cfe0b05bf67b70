/** Nodes that choose among, or combine, several children. */
@NullMarked
package dev.throng.engine.tree.composite;

import org.jspecify.annotations.NullMarked;
