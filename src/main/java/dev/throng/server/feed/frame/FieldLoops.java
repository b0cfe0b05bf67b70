package dev.throng.server.feed.frame;

import dev.throng.engine.view.AgentView;
import dev.throng.server.feed.frame.HeldAgent.GameTime;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Two loops that test every {@link AgentField}, and give the bits of those that pass. Each is unrolled into a constant
 * method handle, so that the JIT inlines the tests. A plain loop doubles the time that a {@link Mirror} takes.
 */
@SuppressWarnings("UnusedMethod") // The loops' bodies are called through their handles.
final class FieldLoops {
    private static final MethodHandle UPDATE = unroll("updateOne", HeldAgent.class, AgentView.class, GameTime.class);
    private static final MethodHandle DEFAULTS = unroll("defaultOne", AgentView.class);

    private FieldLoops() {}

    /** Runs each field's tracker, and gives the fields that must be sent. */
    static int update(HeldAgent held, AgentView now, GameTime time) {
        try {
            return (int) UPDATE.invokeExact(held, now, time);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** The fields that have their default value. */
    static int defaults(AgentView agent) {
        try {
            return (int) DEFAULTS.invokeExact(agent);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static int updateOne(FieldCodec codec, int bit, int fields, HeldAgent held, AgentView now, GameTime time) {
        return codec.tracker().update(held, now, time) ? fields | bit : fields;
    }

    private static int defaultOne(FieldCodec codec, int bit, int fields, AgentView agent) {
        return codec.isDefault().test(agent) ? fields | bit : fields;
    }

    /** Calls {@code body} with each field's codec and bit, the last call's result (at first 0), and the arguments. */
    private static MethodHandle unroll(String body, Class<?>... arguments) {
        MethodType type = MethodType.methodType(int.class, arguments);
        try {
            MethodHandle step = MethodHandles.lookup()
                    .findStatic(
                            FieldLoops.class,
                            body,
                            type.insertParameterTypes(0, FieldCodec.class, int.class, int.class));
            MethodHandle loop = MethodHandles.empty(type);
            for (AgentField field : AgentField.values()) {
                loop = MethodHandles.foldArguments(
                        MethodHandles.insertArguments(step, 0, field.codec, field.bit()), loop);
            }
            return loop;
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }
}
