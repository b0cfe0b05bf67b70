package dev.throng.engine.expression.syntax;

/** A text is no expression. The message gives the cause. */
public final class SyntaxException extends RuntimeException {
    private final int position;

    SyntaxException(int position, String cause) {
        super(cause, null, false, false);
        this.position = position;
    }

    /** The first character is 1, and the end of the text is one past the last. */
    public int position() {
        return position;
    }
}
