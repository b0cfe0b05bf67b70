/** Decides which agents are too far from every player to be ticked. */
@NullMarked
package dev.throng.engine.dormancy;

import org.jspecify.annotations.NullMarked;
