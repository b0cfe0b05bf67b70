/** Runs the modules and the tree of each archetype that a world holds. */
@NullMarked
package dev.throng.engine.runner;

import org.jspecify.annotations.NullMarked;
