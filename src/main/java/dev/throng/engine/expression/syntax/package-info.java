/** Reads an expression's text into a syntax tree. It knows no variable, function or type. */
@NullMarked
package dev.throng.engine.expression.syntax;

import org.jspecify.annotations.NullMarked;
