/** What readers are shown of a world: immutable values that any thread may hold. */
@NullMarked
package dev.throng.engine.view;

import org.jspecify.annotations.NullMarked;
