/** The tasks that walk, turn and choose where to go. */
@NullMarked
package dev.throng.engine.tree.task.moving;

import org.jspecify.annotations.NullMarked;
