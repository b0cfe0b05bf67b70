/** The heap that worlds share. */
@NullMarked
package dev.throng.server.memory;

import org.jspecify.annotations.NullMarked;
