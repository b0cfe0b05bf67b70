package dev.throng.server.feed.frame;

import dev.throng.engine.view.AgentView;
import dev.throng.wire.FeedProto.Agent;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * How one {@link AgentField} is compared and written.
 *
 * @param isDefault whether it has the value that a client assumes when an agent enters the view without it
 */
record FieldCodec(
        Tracker tracker,
        Predicate<AgentView> isDefault,
        BiConsumer<JsonGenerator, AgentView> json,
        ProtobufWriter protobuf) {

    interface Tracker {
        /** Whether the field must be sent. If so, and {@code held} keeps a copy of it, this updates the copy. */
        boolean update(HeldAgent held, AgentView now, HeldAgent.GameTime time);
    }

    interface ProtobufWriter {
        void write(ProtobufPart part, Agent.Builder out, AgentView agent);
    }

    /** False by default. */
    static FieldCodec flag(Predicate<AgentView> read, BiConsumer<Agent.Builder, Boolean> set) {
        return new FieldCodec(
                (held, now, time) -> read.test(held.lastSent()) != read.test(now),
                agent -> !read.test(agent),
                (json, agent) -> json.writeBoolean(read.test(agent)),
                (part, out, agent) -> set.accept(out, read.test(agent)));
    }

    /** 0 by default. */
    static FieldCodec number(ToDoubleFunction<AgentView> read, ObjDoubleConsumer<Agent.Builder> set) {
        return new FieldCodec(
                (held, now, time) -> read.applyAsDouble(held.lastSent()) != read.applyAsDouble(now),
                agent -> read.applyAsDouble(agent) == 0,
                (json, agent) -> json.writeNumber(read.applyAsDouble(agent)),
                (part, out, agent) -> set.accept(out, read.applyAsDouble(agent)));
    }

    /** Null by default. Protobuf sends its number in the name table. */
    static FieldCodec text(Function<AgentView, @Nullable String> read, ObjIntConsumer<Agent.Builder> set) {
        return new FieldCodec(
                (held, now, time) -> !Objects.equals(read.apply(held.lastSent()), read.apply(now)),
                agent -> read.apply(agent) == null,
                (json, agent) -> json.writeString(read.apply(agent)),
                (part, out, agent) -> set.accept(out, part.name(read.apply(agent))));
    }

    /** Protobuf sends it in the columns of {@link ProtobufPart}, and not as a field of the agent. */
    static FieldCodec motion(Tracker tracker, BiConsumer<JsonGenerator, AgentView> json) {
        return new FieldCodec(tracker, agent -> false, json, (part, out, agent) -> {});
    }

    /** An agent that enters the view always has it. */
    FieldCodec withoutDefault() {
        return new FieldCodec(tracker, agent -> false, json, protobuf);
    }
}
