/** Damage, healing, area damage, pushes and the relations of teams, with their nodes and ops. */
@NullMarked
package dev.throng.engine.combat;

import org.jspecify.annotations.NullMarked;
