package dev.throng.server.feed.frame;

import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.event.Event;
import dev.throng.engine.space.Vec;
import dev.throng.engine.view.AgentView;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Writes frames as JSON text. */
public final class JsonEncoder implements FrameEncoder {
    private static final ObjectWriter ITEMS = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .writer()
            .withRootValueSeparator("");
    /** Leaves room for the fields round the lists. */
    private static final int MOST_ITEM_BYTES = Message.MOST_BYTES - 256;

    @Override
    public Iterator<Message> encode(Frame frame) {
        return new Parts(frame);
    }

    private static final class Parts implements Iterator<Message> {
        private final Frame frame;
        private final JsonMotion motion = new JsonMotion();
        private final ByteArrayOutputStream item = new ByteArrayOutputStream(512);
        private final ByteArrayOutputStream part = new ByteArrayOutputStream(8192);
        /** How many changes, gone ids, events and open tasks have been written, in that order. */
        private int written;

        private int itemBytes;
        private boolean first = true;
        private boolean full;
        private boolean dropped;

        Parts(Frame frame) {
            this.frame = frame;
        }

        @Override
        public boolean hasNext() {
            return first || full;
        }

        @Override
        public Message next() {
            Capture capture = frame.capture();
            part.reset();
            itemBytes = 0;
            full = false;
            dropped = false;
            append("{\"type\":\"frame\",\"tick\":" + capture.tick() + ",\"game_tick\":" + capture.gameTick()
                    + ",\"paused\":" + capture.paused() + ",\"reset\":" + (first && capture.reset()));
            try (JsonGenerator json = ITEMS.createGenerator(item)) {
                int changes = frame.changes().size();
                list(
                        "agents",
                        0,
                        changes,
                        false,
                        i -> agent(json, frame.changes().get(i)));
                list("gone", changes, frame.gone().size(), false, i -> {
                    json.writeNumber(frame.gone().get(i));
                    return take(json);
                });
                int beforeEvents = changes + frame.gone().size();
                events("events", beforeEvents, frame.events(), json);
                if (capture.openTasks() != null) {
                    events("open_tasks", beforeEvents + frame.events().size(), capture.listedTasks(), json);
                }
            }
            append(",\"missed\":" + (dropped || (first && capture.events().missed())));
            append(full ? ",\"last\":false}" : ",\"next\":" + capture.events().next() + ",\"last\":true}");
            first = false;
            return new Message(part.toByteArray(), false);
        }

        private void events(String name, int offset, List<Event> events, JsonGenerator json) {
            list(name, offset, events.size(), true, i -> {
                json.writeTree(events.get(i).toJson());
                return take(json);
            });
        }

        /**
         * Adds as many of a list's unwritten items as fit.
         *
         * @param offset counts the items of the lists before it
         * @param mayDrop whether an item too large for any message is left out
         */
        private void list(String name, int offset, int size, boolean mayDrop, IntFunction<byte[]> items) {
            append(",\"" + name + "\":[");
            int empty = part.size();
            for (; !full && written < offset + size; written++) {
                byte[] bytes = items.apply(written - offset);
                if (bytes.length >= MOST_ITEM_BYTES && mayDrop) {
                    dropped = true;
                    continue;
                }
                if (itemBytes > 0 && itemBytes + bytes.length >= MOST_ITEM_BYTES) {
                    full = true;
                    break;
                }
                if (part.size() > empty) {
                    part.write(',');
                }
                part.writeBytes(bytes);
                itemBytes += bytes.length + 1;
            }
            part.write(']');
        }

        private byte[] agent(JsonGenerator json, Change change) {
            if (change.isOnlyMotion()) {
                return motion.encode(change);
            }
            writeAgent(json, change);
            return take(json);
        }

        /** What has been written since the last item. */
        private byte[] take(JsonGenerator json) {
            json.flush();
            byte[] bytes = item.toByteArray();
            item.reset();
            return bytes;
        }

        private void append(String text) {
            part.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static void writeAgent(JsonGenerator json, Change change) {
        json.writeStartObject().writeNumberProperty("id", change.agent().id());
        for (int rest = change.fields(); rest != 0; rest &= rest - 1) {
            AgentField field = AgentField.firstOf(rest);
            field.codec.json().accept(json.writeName(field.key), change.agent());
        }
        json.writeEndObject();
    }

    static void writeEffects(JsonGenerator json, AgentView agent) {
        json.writeStartArray();
        agent.effects().forEach(json::writePOJO);
        json.writeEndArray();
    }

    static void writeAnimations(JsonGenerator json, AgentView agent) {
        json.writeStartArray();
        agent.animations().forEach(animation -> writeAnimation(json, animation));
        json.writeEndArray();
    }

    private static void writeAnimation(JsonGenerator json, AnimationView animation) {
        json.writeStartObject()
                .writeNumberProperty("layer", animation.layer())
                .writeStringProperty("action", animation.action())
                .writeNumberProperty("frame", animation.frame())
                .writeNumberProperty("start", animation.start())
                .writeNumberProperty("end", animation.end())
                .writeNumberProperty("fps", animation.fps())
                .writeNumberProperty("speed", animation.speed())
                .writeStringProperty("mode", animation.mode().word())
                .writeNumberProperty("blend_in", animation.blendIn())
                .writeNumberProperty("weight", animation.weight())
                .writeBooleanProperty("playing", animation.playing())
                .writeNumberProperty("playback", animation.playback())
                .writeEndObject();
    }

    static void writeRounded(JsonGenerator json, Vec vector) {
        json.writeStartObject()
                .writeNumberProperty("x", rounded(vector.x()))
                .writeNumberProperty("y", rounded(vector.y()));
        if (vector.z() != null) {
            json.writeNumberProperty("z", rounded(vector.z()));
        }
        json.writeEndObject();
    }

    static double rounded(double value) {
        return Change.hundredths(value) / Change.HUNDREDTHS;
    }
}
