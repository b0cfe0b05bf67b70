package dev.throng.engine.combat;

import dev.throng.engine.document.Type;

/** How a number within a range is read: an op takes a literal, and a node an expression too. */
public interface NumberTypes<N> {
    Type<N> between(double min, double max);
}
