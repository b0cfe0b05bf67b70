/** The tasks for damage, healing, threat, noise, projectiles and status effects. */
@NullMarked
package dev.throng.engine.tree.task.combat;

import org.jspecify.annotations.NullMarked;
