/** What movers share: the route to a goal, and the order that they leave for the body to follow. */
@NullMarked
package dev.throng.engine.moving;

import org.jspecify.annotations.NullMarked;
