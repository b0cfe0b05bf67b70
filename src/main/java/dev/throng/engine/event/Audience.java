package dev.throng.engine.event;

/** Which of the feed's clients get an event. */
public enum Audience {
    /** Those whose view holds its position. The view's margin counts if the client holds the agent. */
    IN_VIEW,
    /** As {@link #IN_VIEW}, and those that lose the agent in the same frame, wherever it has gone. */
    IN_VIEW_OR_LEAVING,
    /** Those whose view its range crosses. The margin counts if the client holds the source. */
    RANGE_IN_VIEW,
    /** Those whose view or margin its range crosses: the view may have moved a little since the range began. */
    RANGE_IN_MARGIN,
    /** The game and admin tokens wherever it happens, a viewer {@link #IN_VIEW}, and a ticket holder never. */
    GAME,
    EVERYONE
}
