package dev.throng.server.feed;

import dev.throng.server.loop.LiveWorld;

/** One open socket. */
record Client(Admission admission, Subscription subscription, Outbox outbox) {

    LiveWorld world() {
        return admission.world();
    }
}
