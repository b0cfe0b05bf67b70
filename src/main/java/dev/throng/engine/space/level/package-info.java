/** A level while it runs: where a body may stand and go, what it can see, and how that changes. */
@NullMarked
package dev.throng.engine.space.level;

import org.jspecify.annotations.NullMarked;
