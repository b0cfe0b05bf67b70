/** Where things are: the spatial index, walls, sight and paths. */
@NullMarked
package dev.throng.engine.space;

import org.jspecify.annotations.NullMarked;
