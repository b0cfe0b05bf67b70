/** Reading, checking and compiling archetypes. */
@NullMarked
package dev.throng.engine.archetype;

import org.jspecify.annotations.NullMarked;
