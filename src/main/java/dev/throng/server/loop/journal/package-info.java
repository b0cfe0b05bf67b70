/** What holds a world's output back until the store has its state. */
@NullMarked
package dev.throng.server.loop.journal;

import org.jspecify.annotations.NullMarked;
