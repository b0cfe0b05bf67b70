/** What a world's contents cost in heap. No other package has a size in bytes for anything that a world holds. */
@NullMarked
package dev.throng.engine.memory;

import org.jspecify.annotations.NullMarked;
