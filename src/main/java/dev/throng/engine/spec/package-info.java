/** The documents of a world and of its level, and their readers. */
@NullMarked
package dev.throng.engine.spec;

import org.jspecify.annotations.NullMarked;
