/** The format of a snapshot. Each section lies with the state that it holds. */
@NullMarked
package dev.throng.engine.snapshot;

import org.jspecify.annotations.NullMarked;
