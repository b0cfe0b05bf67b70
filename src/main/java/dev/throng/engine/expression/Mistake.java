package dev.throng.engine.expression;

/** Ends the compiling of one expression, with a message for its author. */
final class Mistake extends RuntimeException {
    Mistake(String message) {
        super(message, null, false, false);
    }
}
