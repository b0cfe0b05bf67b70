package dev.throng.engine.state;

/**
 * One cell of a row.
 *
 * @param key names it in snapshots and across reloads, where its offset may differ
 * @param offset into the row's bytes, or into its objects for {@link Content#OBJECT}
 */
public record Slot(String key, Content content, int offset) {

    /** The bits of a {@link Content#MARK} that hold the status. The others are notes, and no part of the state. */
    public static final int STATUS_MASK = 3;

    /** Snapshots store these names. */
    public enum Content {
        BYTE(1),
        /** A node's status. */
        MARK(1),
        INT(4),
        LONG(8),
        DOUBLE(8),
        /** A reference to an agent, which is saved as its id. */
        AGENT(8),
        /** An immutable object or null, which is saved by value. */
        OBJECT(0);

        private final int bytes;

        Content(int bytes) {
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }
    }
}
