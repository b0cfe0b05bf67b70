/** A whole world: the list of its systems, and its snapshot. */
@NullMarked
package dev.throng.engine.world;

import org.jspecify.annotations.NullMarked;
