/** The tasks for projectiles and status effects. */
@NullMarked
package dev.throng.engine.tree.task.combat;

import org.jspecify.annotations.NullMarked;
