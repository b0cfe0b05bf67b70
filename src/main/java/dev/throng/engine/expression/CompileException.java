package dev.throng.engine.expression;

/** Ends the compiling of one expression, with a message for its author. */
final class CompileException extends RuntimeException {
    CompileException(String message) {
        super(message, null, false, false);
    }
}
