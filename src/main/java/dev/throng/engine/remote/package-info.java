/** Tasks that a tree asks the game to do. */
@NullMarked
package dev.throng.engine.remote;

import org.jspecify.annotations.NullMarked;
