/** Finds ways round walls. */
@NullMarked
package dev.throng.engine.space.path;

import org.jspecify.annotations.NullMarked;
