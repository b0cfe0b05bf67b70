/** What draws an agent's attention: notices from allies, noises and threat. */
@NullMarked
package dev.throng.engine.attention;

import org.jspecify.annotations.NullMarked;
