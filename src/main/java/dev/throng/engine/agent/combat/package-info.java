/** What behaviour reads and asks of combat: status effects and projectiles. They lie beside the rows. */
@NullMarked
package dev.throng.engine.agent.combat;

import org.jspecify.annotations.NullMarked;
