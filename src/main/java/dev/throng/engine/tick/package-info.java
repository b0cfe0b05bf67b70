/** One tick: its phases, the passes over the agents, and their intents. */
@NullMarked
package dev.throng.engine.tick;

import org.jspecify.annotations.NullMarked;
