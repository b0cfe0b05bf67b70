package dev.throng.server.loop;

import dev.throng.engine.document.Limits;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.World;
import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.loop.timing.TickTimer;
import dev.throng.server.memory.WorldMemory;
import java.time.Duration;

/** Runs one world's ticks within its share of time and memory. It belongs to the world's thread, unless noted. */
final class TickSupervisor implements Supervisor {
    /** With fewer, waking another thread takes longer than its share of the tick. */
    private static final int LEAST_AGENTS_TO_SHARE = 512;

    private final Scheduler scheduler;
    private final Duration timeLimit;
    private final WorldMemory memory;
    private final TickTimer timer;
    private final Supervisor forCommands = new Supervisor() {
        @Override
        public void checkTime() {
            checkCancelled();
        }
    };

    private volatile long deadline;
    private volatile boolean cancelled;

    TickSupervisor(WorldServices services, WorldMemory memory, TickTimer timer) {
        this.scheduler = services.scheduler();
        this.timeLimit = services.limits().tickTime();
        this.memory = memory;
        this.timer = timer;
    }

    WorldMemory memory() {
        return memory;
    }

    TickTimer timer() {
        return timer;
    }

    /** Returns how long it took, or throws {@link StoppedException} in the middle of it. */
    long tick(World world) {
        startBatch();
        memory.limitEvents(world);
        timer.start();
        world.tick(world.agentCount() < LEAST_AGENTS_TO_SHARE ? Workers.SOLO : scheduler.workers(), this);
        return timer.stop();
    }

    void startBatch() {
        deadline = scheduler.runningNanos() + timeLimit.toNanos();
    }

    boolean isBatchOverdue() {
        return cancelled || scheduler.runningNanos() > deadline;
    }

    String timeLimitInWords() {
        return Limits.past(timeLimit.toMillis(), "milliseconds", "tick-time");
    }

    /** A command has its memory before it starts, and only the world's end cuts it short. */
    Supervisor forCommands() {
        return forCommands;
    }

    /** Ends whatever the world is doing. Any thread. */
    void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void finished(Phase phase) {
        timer.finished(phase);
    }

    @Override
    public void checkTime() {
        checkCancelled();
        if (scheduler.runningNanos() > deadline) {
            throw new StoppedException("a tick ran too long: " + timeLimitInWords()
                    + ". Remove or spread out agents, make their trees search less, or raise the limit");
        }
    }

    @Override
    public void reserve(long bytes) {
        if (!memory.tryGrow(bytes)) {
            throw new StoppedException(memory.outgrown());
        }
    }

    private void checkCancelled() {
        if (cancelled) {
            throw new StoppedException("it was cancelled");
        }
    }
}
