/** A level as its author writes it, and the polygons that its tiles make. */
@NullMarked
package dev.throng.engine.level;

import org.jspecify.annotations.NullMarked;
