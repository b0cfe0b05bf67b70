/** The tick, commands, events and snapshots. */
@NullMarked
package dev.throng.engine.world;

import org.jspecify.annotations.NullMarked;
