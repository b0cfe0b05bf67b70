package dev.throng.server.feed;

import dev.throng.server.loop.LiveWorld;

/** One open socket. */
record Client(LiveWorld world, Subscription subscription, Outbox outbox) {}
