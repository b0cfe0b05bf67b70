package dev.throng.engine.agent;

/** An expression or a node could not go on for one agent. It is cheap to throw: it has no stack trace. */
public final class EvaluationException extends RuntimeException {
    private final boolean reported;

    public EvaluationException(String message) {
        this(message, true);
    }

    private EvaluationException(String message, boolean reported) {
        super(message, null, false, false);
        this.reported = reported;
    }

    /** A needed value was null, as when a target has despawned. That is normal, so the node just fails. */
    public static EvaluationException missingValue() {
        return new EvaluationException("a value was null", false);
    }

    /** Whether it deserves an {@code agent_error} event. */
    public boolean isReported() {
        return reported;
    }
}
