/** The tasks that work the action player. */
@NullMarked
package dev.throng.engine.tree.task.animation;

import org.jspecify.annotations.NullMarked;
