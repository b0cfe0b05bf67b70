package dev.throng.server.settings;

import org.jspecify.annotations.Nullable;

/** The server cannot start, for a reason that its operator can fix. It is printed without a stack trace. */
public final class StartupException extends RuntimeException {
    private final String advice;

    public StartupException(String message, String advice, @Nullable Throwable cause) {
        super(message, cause);
        this.advice = advice;
    }

    public String advice() {
        return advice;
    }
}
