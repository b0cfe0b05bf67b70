/** Status effects, with their nodes and ops. */
@NullMarked
package dev.throng.engine.combat.effect;

import org.jspecify.annotations.NullMarked;
