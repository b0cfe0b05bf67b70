package dev.throng.server.feed;

import dev.throng.server.TestServer;

/** Counts a server's feed clients. Unlike the metrics, it includes those of a deleted world that have yet to leave. */
public final class FeedClients {
    private FeedClients() {}

    public static int count(TestServer server) {
        return server.bean(Feeds.class).clients().size();
    }
}
