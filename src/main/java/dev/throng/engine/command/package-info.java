/** The changes that reach a world from outside, how they are written, and what becomes of them. */
@NullMarked
package dev.throng.engine.command;

import org.jspecify.annotations.NullMarked;
