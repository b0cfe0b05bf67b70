package dev.throng.engine.snapshot;

import java.io.IOException;

/** Bytes could not be read as a snapshot. The message says why, in words for the user. */
public final class SnapshotException extends IOException {
    public SnapshotException(String message) {
        super(message);
    }

    public SnapshotException(String message, Throwable cause) {
        super(message, cause);
    }
}
