package dev.throng.server.feed;

import dev.throng.server.command.CommandResult;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.web.Problem;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** The messages that are not frames. They are JSON in either format. An {@code id} is JSON text. */
final class Replies {
    private static final int PROTOCOL = 1;
    /** Leaves room for an id, the other fields and an error's own text. */
    private static final int MOST_LIST_BYTES = Message.MOST_BYTES - 8_000;

    private static final int MOST_TEXT_CHARS = 800;

    private static final byte[] OK = JsonMapper.shared().writeValueAsBytes(CommandResult.OK);

    private Replies() {}

    static Message hello(String world, String instance, long tick, int tickRate) {
        return Message.text(JsonNodeFactory.instance
                .objectNode()
                .put("type", "hello")
                .put("protocol", PROTOCOL)
                .put("world", world)
                .put("instance", instance)
                .put("tick", tick)
                .put("tick_rate", tickRate));
    }

    static Message pong(@Nullable String id, long tick) {
        return Message.text(reply("pong", id)
                .put("tick", tick)
                .put("server_time", BigDecimal.valueOf(System.currentTimeMillis(), 3)));
    }

    /** An error with the status that HTTP would give, and as many of its faults as fit in one message. */
    static Message error(@Nullable String id, Problem problem) {
        ObjectNode error = reply("error", id).put("status", problem.status().value());
        error.put("message", shortened(problem.detail()));
        ArrayNode faults = JsonNodeFactory.instance.arrayNode();
        problem.faults()
                .forEach(fault -> faults.addObject()
                        .put("path", shortened(fault.path()))
                        .put("line", fault.line())
                        .put("message", shortened(fault.message())));
        return Message.text(error.set("errors", chunks(faults).get(0)));
    }

    /** A batch's results, in as many parts as they need. A game asks on every tick, so this builds no tree. */
    @SuppressWarnings("ReferenceEquality")
    static List<Message> result(@Nullable String id, long tick, List<CommandResult> results) {
        ResultParts parts = new ResultParts(id, tick);
        for (CommandResult result : results) {
            if (result == CommandResult.OK) {
                parts.add(OK);
            } else {
                pieces(JsonMapper.shared().valueToTree(result))
                        .forEach(piece -> parts.add(Message.text(piece).payload()));
            }
        }
        return parts.finish();
    }

    /** Joins results, each as UTF-8 JSON, into messages. */
    private static final class ResultParts {
        private static final byte[] END = "],\"last\":false}".getBytes(StandardCharsets.UTF_8);
        private static final byte[] LAST_END = "],\"last\":true}".getBytes(StandardCharsets.UTF_8);

        private final List<Message> messages = new ArrayList<>();
        private final ByteArrayOutputStream part = new ByteArrayOutputStream(256);
        private final byte[] start;

        ResultParts(@Nullable String id, long tick) {
            start = ("{\"type\":\"result\",\"id\":" + id + ",\"tick\":" + tick + ",\"results\":[")
                    .getBytes(StandardCharsets.UTF_8);
            part.writeBytes(start);
        }

        void add(byte[] result) {
            int listBytes = part.size() - start.length;
            if (listBytes > 0 && listBytes + 1 + result.length >= MOST_LIST_BYTES) {
                end(END);
                part.writeBytes(start);
            } else if (listBytes > 0) {
                part.write(',');
            }
            part.writeBytes(result);
        }

        List<Message> finish() {
            end(LAST_END);
            return messages;
        }

        private void end(byte[] ending) {
            part.writeBytes(ending);
            messages.add(new Message(part.toByteArray(), false));
            part.reset();
        }
    }

    /** Cuts up a result whose own list is too long for a message. Each piece but the last has {@code more: true}. */
    private static Stream<JsonNode> pieces(JsonNode result) {
        String key = result.has("ids") ? "ids" : "errors";
        List<ArrayNode> chunks = chunks(result.path(key));
        if (chunks.size() == 1) {
            return Stream.of(result);
        }
        return IntStream.range(0, chunks.size()).mapToObj(i -> {
            ObjectNode piece = JsonNodeFactory.instance.objectNode().setAll((ObjectNode) result);
            piece.set(key, chunks.get(i));
            return i < chunks.size() - 1 ? piece.put("more", true) : piece;
        });
    }

    /** At least one list, each of which fits in a message. */
    private static List<ArrayNode> chunks(Iterable<JsonNode> items) {
        List<ArrayNode> chunks = new ArrayList<>(List.of(JsonNodeFactory.instance.arrayNode()));
        int bytes = 0;
        for (JsonNode item : items) {
            int size = 1
                    + (item.isIntegralNumber()
                            ? item.asString().length()
                            : Message.text(item).payload().length);
            if (bytes > 0 && bytes + size > MOST_LIST_BYTES) {
                chunks.add(JsonNodeFactory.instance.arrayNode());
                bytes = 0;
            }
            chunks.get(chunks.size() - 1).add(item);
            bytes += size;
        }
        return chunks;
    }

    private static ObjectNode reply(String type, @Nullable String id) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("type", type)
                .putRawValue("id", new RawValue(String.valueOf(id)));
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= MOST_TEXT_CHARS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MOST_TEXT_CHARS)) + "...";
    }
}
