/** The rows of primitive slots that hold all per-agent state, and the clock that their deadlines refer to. */
@NullMarked
package dev.throng.engine.state;

import org.jspecify.annotations.NullMarked;
