package dev.throng.server.feed;

import dev.throng.engine.command.Command;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.server.command.Batch;
import dev.throng.server.command.CommandResult;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.feed.frame.View;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.scratch.Spool;
import dev.throng.server.web.Problem;
import dev.throng.server.web.RequestBody;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Answers what one client sends. Whatever goes wrong becomes an error message, and the socket stays open. */
final class Requests {
    private static final Logger LOG = LoggerFactory.getLogger(Requests.class);
    private static final int MOST_ID_CHARS = 255;

    private enum Kind {
        VIEW,
        PING,
        COMMANDS
    }

    private static final Property<Kind> TYPE = Property.required("type", Types.choice(Kind.class), "What is asked.");
    private static final Property<String> ID = Property.optional(
            "id",
            Types.TEXT.then((text, value, faults) -> text.length() <= MOST_ID_CHARS
                    ? text
                    : faults.expected("an id of at most " + MOST_ID_CHARS + " characters", value)),
            "Comes back in the answer.");
    private static final Property<String> KEY =
            Property.optional("idempotency_key", Types.TEXT, "Makes a retried batch apply once.");
    private static final Type<Fields> VIEW = Shape.of(
                    TYPE, ID, View.RADIUS, View.X, View.Y, View.Z, View.FOLLOW, View.RATE)
            .asFields("view");
    private static final Type<Fields> PING = Shape.of(TYPE, ID).asFields("ping");
    private static final Type<Fields> COMMANDS =
            Shape.of(TYPE, ID, Batch.COMMANDS, KEY).asFields("commands");

    private final Client client;
    private final Limits limits;

    Requests(Client client, Limits limits) {
        this.client = client;
        this.limits = limits;
    }

    /** It may wait for memory, and the socket is not read meanwhile. */
    void handle(Spool text) {
        Reservation memory = client.outbox().newReservation();
        String id = null;
        CompletableFuture<Supplier<List<Message>>> answer;
        try {
            Value message = new RequestBody(text, Format.JSON, limits, memory).parse();
            id = idOf(message);
            answer = dispatch(message, id, memory);
        } catch (RuntimeException | Error refused) {
            id = id == null ? idOf(text) : id;
            answer = CompletableFuture.failedFuture(refused);
        }
        answer(id, text.length(), memory, answer);
    }

    private void answer(
            @Nullable String id, long bytes, Reservation memory, CompletableFuture<Supplier<List<Message>>> answer) {
        client.outbox().answer(bytes, memory, answer.exceptionally(thrown -> {
            memory.close();
            Problem problem = explain(thrown);
            return () -> List.of(Replies.error(id, problem));
        }));
    }

    /** Refuses a message that was not read. {@code beginning} may still hold its id. */
    void refuse(Spool beginning, Problem problem) {
        client.outbox().answer(Replies.error(idOf(beginning), problem));
    }

    private CompletableFuture<Supplier<List<Message>>> dispatch(
            Value message, @Nullable String id, Reservation memory) {
        return switch (kindOf(message)) {
            case VIEW -> changeView(message, id);
            case COMMANDS -> applyCommands(message, id, memory);
            case PING -> {
                PING.readDocument(message, limits);
                yield CompletableFuture.completedFuture(
                        () -> List.of(Replies.pong(id, client.world().status().tick())));
            }
        };
    }

    private CompletableFuture<Supplier<List<Message>>> changeView(Value message, @Nullable String id) {
        if (client.admission().role() == null) {
            throw new Problem(HttpStatus.FORBIDDEN, "a ticket watches the view it was issued for, and no other");
        }
        Fields fields = VIEW.readDocument(message, limits);
        View view = View.of(fields);
        client.world().identity().requireLease();
        return client.world().read(world -> {
            client.subscription().watch(view.located(world), fields.find(View.RATE));
            long tick = world.tick();
            return () -> id == null ? List.of() : Replies.result(id, tick, List.of());
        });
    }

    private CompletableFuture<Supplier<List<Message>>> applyCommands(
            Value message, @Nullable String id, Reservation memory) {
        if (!client.admission().isGame()) {
            throw new Problem(HttpStatus.FORBIDDEN, "sending commands needs the game token");
        }
        Fields fields = COMMANDS.readDocument(message, limits);
        List<Command> commands = fields.get(Batch.COMMANDS);
        return client.world().submit(commands, fields.find(KEY)).thenApply(receipt -> {
            // Only the results wait for the client.
            List<CommandResult> results = CommandResult.of(commands, receipt.outcomes());
            memory.resize(receipt.estimatedBytes());
            return () -> Replies.result(id, receipt.tick(), results);
        });
    }

    private Kind kindOf(Value message) {
        Value type = message instanceof Value.Entries map ? map.entries().get(TYPE.name()) : null;
        if (type == null) {
            throw new InvalidDocumentException(
                    message.place().key(TYPE.name(), message.place().line()),
                    "a message is a JSON object whose 'type' is view, ping or commands");
        }
        return TYPE.type().readDocument(type, limits);
    }

    /** As JSON text. */
    private static @Nullable String idOf(Value message) {
        return message instanceof Value.Entries map && map.entries().get(ID.name()) instanceof Value.Scalar id
                ? asJson(id.text(), id.quoted())
                : null;
    }

    private static @Nullable String asJson(String id, boolean quoted) {
        if (id.length() > MOST_ID_CHARS) {
            return null;
        }
        // Written as UTF-8, half of a surrogate pair gets an escape and so survives.
        return quoted ? new String(JsonMapper.shared().writeValueAsBytes(id), StandardCharsets.UTF_8) : id;
    }

    /** Finds the id even if the rest of the message is faulty, so that the error reaches whoever waits for it. */
    private static @Nullable String idOf(Spool text) {
        try (JsonParser parser = JsonMapper.shared().createParser(text.open())) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                boolean isId = parser.currentName().equals(ID.name());
                JsonToken value = parser.nextToken();
                if (isId && value != null && value.isScalarValue() && parser.getStringLength() <= MOST_ID_CHARS) {
                    return value == JsonToken.VALUE_NULL
                            ? null
                            : asJson(parser.getString(), value == JsonToken.VALUE_STRING);
                }
                parser.skipChildren();
            }
            return null;
        } catch (JacksonException malformed) {
            return null;
        }
    }

    private static Problem explain(Throwable thrown) {
        Problem problem = Problem.behind(thrown);
        if (problem != null) {
            return problem;
        }
        LOG.error("A feed message failed", thrown);
        return Problem.serverFailed();
    }
}
