/** The geometry of a navigation mesh: floors over each other, as triangles that are joined at their edges. */
@NullMarked
package dev.throng.engine.space.mesh;

import org.jspecify.annotations.NullMarked;
