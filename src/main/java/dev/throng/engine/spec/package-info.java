/** A world's document: how it starts. */
@NullMarked
package dev.throng.engine.spec;

import org.jspecify.annotations.NullMarked;
