/** Clips and the layered action player. */
@NullMarked
package dev.throng.engine.animation;

import org.jspecify.annotations.NullMarked;
