/** Finds cheap ways through a level. */
@NullMarked
package dev.throng.engine.space.path;

import org.jspecify.annotations.NullMarked;
