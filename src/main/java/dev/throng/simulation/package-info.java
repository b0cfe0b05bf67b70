/** Balance runs: a world played over many seeds, with no server, and what came of it. */
@NullMarked
package dev.throng.simulation;

import org.jspecify.annotations.NullMarked;
