package dev.throng.server.feed;

import dev.throng.server.feed.frame.View;

/**
 * What a ticket allows.
 *
 * @param id random, so that two tickets for one view do not share their sockets
 * @param lastHidden the last event that is too old for its holder
 */
record Grant(long id, View view, long lastHidden) {}
