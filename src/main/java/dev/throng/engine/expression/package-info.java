/** Expressions and variables, type-checked at load and compiled to slots. */
@NullMarked
package dev.throng.engine.expression;

import org.jspecify.annotations.NullMarked;
