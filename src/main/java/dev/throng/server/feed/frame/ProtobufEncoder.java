package dev.throng.server.feed.frame;

import dev.throng.engine.event.Event;
import dev.throng.wire.FeedProto;
import java.util.Iterator;
import java.util.function.Consumer;

/** Writes frames as the binary messages of feed.proto. */
public final class ProtobufEncoder implements FrameEncoder {
    private final ProtobufTables tables = new ProtobufTables();

    @Override
    public Iterator<Message> encode(Frame frame) {
        return new Parts(frame);
    }

    private final class Parts implements Iterator<Message> {
        private final Capture capture;
        private final Iterator<Change> motions;
        private final Iterator<Change> agents;
        private final Iterator<Long> gone;
        private final Iterator<Event> events;
        private final Iterator<Event> openTasks;
        private boolean first = true;

        Parts(Frame frame) {
            capture = frame.capture();
            motions = frame.changes().iterator();
            agents = frame.changes().iterator();
            gone = frame.gone().iterator();
            events = frame.events().iterator();
            openTasks = capture.listedTasks().iterator();
        }

        @Override
        public boolean hasNext() {
            return first || agents.hasNext() || gone.hasNext() || events.hasNext() || openTasks.hasNext();
        }

        @Override
        public Message next() {
            FeedProto.Frame.Builder out = FeedProto.Frame.newBuilder()
                    .setTick(capture.tick())
                    .setGameTick(capture.gameTick())
                    .setPaused(capture.paused())
                    .setReset(first && capture.reset())
                    .setMissed(first && capture.events().missed());
            ProtobufPart part = new ProtobufPart(out, tables);
            // Columns name agents by place, so all of them must go out before any agent enters or leaves.
            fill(part, motions, part::addMotion);
            fill(part, agents, part::addAgent);
            fill(part, gone, part::addGone);
            fill(part, events, part::addEvent);
            if (capture.openTasks() != null) {
                out.setOpenTasks(FeedProto.OpenTasks.getDefaultInstance());
                fill(part, openTasks, part::addOpenTask);
            }
            first = false;
            if (!hasNext()) {
                out.setLast(true).setNext(capture.events().next());
            }
            return part.finish();
        }
    }

    private static <T> void fill(ProtobufPart part, Iterator<T> items, Consumer<T> add) {
        while (items.hasNext() && !part.isFull()) {
            add.accept(items.next());
        }
    }
}
