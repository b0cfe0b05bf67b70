package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.FormatMethod;
import dev.throng.server.Program;
import java.io.IOException;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A program that works a client library. It reads one JSON request a line, and answers each with a line of
 * {@code reply JSON}. Other output is ignored. A request that fails is answered with {@code {"error": message}}.
 *
 * <pre>
 * {"do": "connect", "url", "world", "token"}   {}, after the first frame. It forgets any earlier connection.
 * {"do": "view", "view": {"x", "y", "radius"}} {}, once the server has taken it
 * {"do": "send", "commands": [...]}            {"results": [...]}
 * {"do": "report", "tick"}                     {"agents", "projectiles", "events", "missed"}, once it holds that tick
 * </pre>
 *
 * A report has the agents as REST gives them, less the blackboard, with what the client derives for the game tick.
 * Its projectiles are each a {@code projectile} and its derived {@code position}.
 * Its events are all that the client has handed over since the last report, and {@code missed} says whether it has
 * told of a loss.
 */
record Driver(Program program) implements AutoCloseable {
    private static final Pattern REPLY = Pattern.compile("^reply (.*)");

    /** The request is a format, as for {@link String#formatted}. */
    @FormatMethod
    JsonNode attempt(String request, Object... values) throws IOException, InterruptedException {
        program.type(request.formatted(values).replace('\n', ' '));
        return JsonMapper.shared().readTree(program.await(REPLY).group(1));
    }

    @FormatMethod
    JsonNode ask(String request, Object... values) throws IOException, InterruptedException {
        JsonNode reply = attempt(request, values);
        assertThat(reply.has("error")).as(reply::toString).isFalse();
        return reply;
    }

    @Override
    public void close() {
        program.close();
    }
}
