/** What happens to status effects, projectiles and pushes as a world ticks. */
@NullMarked
package dev.throng.engine.combat;

import org.jspecify.annotations.NullMarked;
