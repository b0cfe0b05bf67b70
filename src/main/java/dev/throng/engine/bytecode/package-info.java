/** Writes small classes at run time, and shares those that come out the same. */
@NullMarked
package dev.throng.engine.bytecode;

import org.jspecify.annotations.NullMarked;
