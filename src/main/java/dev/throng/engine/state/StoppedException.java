package dev.throng.engine.state;

/** A world has been told to stop what it is doing. No node or module catches it. The message is for the user. */
public final class StoppedException extends RuntimeException {
    public StoppedException(String message) {
        super(message);
    }
}
