/** The one budget for the heap, and what holds a part of it. */
@NullMarked
package dev.throng.server.memory;

import org.jspecify.annotations.NullMarked;
