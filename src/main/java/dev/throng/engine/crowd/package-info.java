/** The walking phase: each body follows its standing order for one step, among its allies and within the walls. */
@NullMarked
package dev.throng.engine.crowd;

import org.jspecify.annotations.NullMarked;
