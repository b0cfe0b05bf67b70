/** Projectiles, with their node and op. */
@NullMarked
package dev.throng.engine.combat.projectile;

import org.jspecify.annotations.NullMarked;
