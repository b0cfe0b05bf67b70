/** The plane geometry of walls and obstacles: their outlines, what a line meets, and what they seal off. */
@NullMarked
package dev.throng.engine.space.solid;

import org.jspecify.annotations.NullMarked;
