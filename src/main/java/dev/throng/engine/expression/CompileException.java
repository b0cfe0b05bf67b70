package dev.throng.engine.expression;

/** Ends the compiling of one expression, with a message for its author. */
final class CompileException extends RuntimeException {
    private int position;

    CompileException(String message) {
        super(message, null, false, false);
    }

    /** Says where in the text the mistake is, unless a node further in has said so. */
    CompileException at(int character) {
        position = position == 0 ? character : position;
        return this;
    }

    int position() {
        return position;
    }
}
