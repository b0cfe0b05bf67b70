/** The values that variables, commands and events hold. */
@NullMarked
package dev.throng.engine.value;

import org.jspecify.annotations.NullMarked;
