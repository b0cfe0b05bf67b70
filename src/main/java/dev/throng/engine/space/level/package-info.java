/** Walls and bounds: where a body may stand, and what it can see. */
@NullMarked
package dev.throng.engine.space.level;

import org.jspecify.annotations.NullMarked;
