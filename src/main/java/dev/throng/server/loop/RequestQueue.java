package dev.throng.server.loop;

import dev.throng.server.error.Refusal;
import dev.throng.server.loop.WorldLoop.Loaded;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/** The requests that wait for a world. Any thread may add or refuse them, and the world's thread serves them. */
final class RequestQueue {
    private record Request(Consumer<Loaded> action, CompletableFuture<?> reply) {}

    private final Queue<Request> waiting = new ConcurrentLinkedQueue<>();

    /** {@code action} sees to it that {@code reply} completes, or throws a {@link Refusal} having changed nothing. */
    void add(Consumer<Loaded> action, CompletableFuture<?> reply) {
        waiting.add(new Request(action, reply));
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Serves the oldest request, if one still waits. A request that fails is refused, and its failure thrown on. */
    void serveNext(Loaded world, Function<Throwable, Refusal> refusalFor) {
        Request request = waiting.poll();
        if (request == null) {
            return;
        }
        try {
            world.state().reload();
            request.action().accept(world);
        } catch (Refusal refusal) {
            world.state().refuse(request.reply(), refusal);
        } catch (RuntimeException | Error e) {
            request.reply().completeExceptionally(refusalFor.apply(e));
            throw e;
        }
    }

    void refuseAll(Refusal reason) {
        for (Request request = waiting.poll(); request != null; request = waiting.poll()) {
            request.reply().completeExceptionally(reason);
        }
    }
}
