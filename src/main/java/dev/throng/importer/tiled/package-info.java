/** Maps from the Tiled editor, turned into worlds. */
@NullMarked
package dev.throng.importer.tiled;

import org.jspecify.annotations.NullMarked;
