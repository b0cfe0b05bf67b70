/** Attack tokens, which limit how many agents attack one target at once. */
@NullMarked
package dev.throng.engine.combat.token;

import org.jspecify.annotations.NullMarked;
