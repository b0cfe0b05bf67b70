package dev.throng.engine.world;

import java.io.IOException;

/** Bytes could not be read as a snapshot. The message says why, in words for the user. */
public final class SnapshotException extends IOException {
    SnapshotException(String message) {
        super(message);
    }

    SnapshotException(String message, Throwable cause) {
        super(message, cause);
    }
}
