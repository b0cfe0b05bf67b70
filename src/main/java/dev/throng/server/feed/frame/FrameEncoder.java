package dev.throng.server.feed.frame;

import java.util.Iterator;

/** Writes one connection's frames. One thread at a time. */
public interface FrameEncoder {
    /** The frame's parts. Each is encoded only when it is asked for, so a stalled client holds just one. */
    Iterator<Message> encode(Frame frame);
}
