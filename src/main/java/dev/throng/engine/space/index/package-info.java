/** Finds the agents near a place. */
@NullMarked
package dev.throng.engine.space.index;

import org.jspecify.annotations.NullMarked;
