package dev.throng.server.settings;

import org.springframework.boot.diagnostics.FailureAnalyzedException;

/** The server cannot start, for a reason that its operator can fix. It is printed without a stack trace. */
public final class StartupException extends FailureAnalyzedException {
    public StartupException(String message, String advice) {
        super(message, advice);
    }

    public StartupException(String message, String advice, Throwable cause) {
        super(message, advice, cause);
    }
}
