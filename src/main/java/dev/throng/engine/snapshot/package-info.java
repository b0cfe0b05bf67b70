/** How a snapshot is laid out in bytes. */
@NullMarked
package dev.throng.engine.snapshot;

import org.jspecify.annotations.NullMarked;
