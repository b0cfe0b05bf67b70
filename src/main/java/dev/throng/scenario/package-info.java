/** Tests that designers write: a world, steps and expectations, played with no server. */
@NullMarked
package dev.throng.scenario;

import org.jspecify.annotations.NullMarked;
