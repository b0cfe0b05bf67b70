/** Breakpoints. */
@NullMarked
package dev.throng.server.loop.debug;

import org.jspecify.annotations.NullMarked;
