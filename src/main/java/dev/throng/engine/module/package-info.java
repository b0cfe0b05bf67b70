/** Ready-made parts of an enemy, which run round its tree in a fixed order. */
@NullMarked
package dev.throng.engine.module;

import org.jspecify.annotations.NullMarked;
