/** Agents as they spawn, change, die, are reloaded and despawn, with the ops for that. */
@NullMarked
package dev.throng.engine.lifecycle;

import org.jspecify.annotations.NullMarked;
