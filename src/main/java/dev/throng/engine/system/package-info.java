/** What a system is: a part of a world with its own state, snapshot section, ops and step in the tick. */
@NullMarked
package dev.throng.engine.system;

import org.jspecify.annotations.NullMarked;
