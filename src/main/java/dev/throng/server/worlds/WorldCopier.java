package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.spec.LevelLimits;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.memory.WorldCopy;
import dev.throng.server.memory.WorldMemory;
import dev.throng.server.scratch.Spool;
import dev.throng.server.store.ReplayContext;
import dev.throng.server.store.SnapshotFormat;
import dev.throng.server.store.StoredWorld;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.zip.ZipException;
import org.apache.tomcat.util.http.fileupload.util.LimitedInputStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import org.springframework.util.StreamUtils;

/** Copies worlds to and from snapshots, on the caller's thread. Only taking the copy holds a world up. */
@Component
public final class WorldCopier {
    record Upload(World world, WorldSettings settings) {}

    private static final Logger log = LoggerFactory.getLogger(WorldCopier.class);

    private final WorldServices services;

    public WorldCopier(WorldServices services) {
        this.services = services;
    }

    /** The caller closes it. */
    public SnapshotFile export(LiveWorld source) {
        return useCopy(source, snapshot -> {
            WorldStatus status = source.status();
            Spool packed = new Spool();
            try {
                WorldSettings settings = new WorldSettings(status.description(), status.hotReload());
                SnapshotFormat.pack(snapshot, settings, StreamUtils.nonClosing(packed));
                return new SnapshotFile(snapshot.tick(), packed);
            } catch (IOException | RuntimeException e) {
                packed.close();
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "the snapshot cannot be written: " + e.getMessage());
            }
        });
    }

    public Checksum checksum(LiveWorld source) {
        return useCopy(source, snapshot -> new Checksum(snapshot.tick(), snapshot.checksum()));
    }

    /** The wait for memory is on this thread, not the world's. */
    private <T> T useCopy(LiveWorld source, Function<Snapshot, T> user) {
        return source.copyInTurn(() -> {
            try (Reservation memory = services.memory().open(MemoryBudget.Use.REQUEST)) {
                memory.await(LiveWorld.await(source.read(World::bytesToCopy)));
                try (WorldCopy copy = LiveWorld.await(source.read(world -> {
                    memory.require(world.bytesToCopy());
                    return new WorldCopy(world);
                }))) {
                    return user.apply(copy.snapshot());
                }
            }
        });
    }

    /** The world as it was just before it went on from {@code tick}; null means now. */
    World fork(LiveWorld source, @Nullable Long tick, WorldMemory memory) {
        record Present(long tick, long bytes) {}
        Present present = LiveWorld.await(source.read(world -> new Present(world.tick(), world.estimatedBytes())));
        memory.reserve(present.bytes());
        ReplayContext context = services.forReplay(memory, true, source::hasEnded);
        try {
            if (tick == null || tick == present.tick()) {
                try (SnapshotFile file = export(source)) {
                    if (tick == null || tick == file.tick()) {
                        return SnapshotFormat.read(file.packed().open(), context);
                    }
                }
            }
            return source.copyInTurn(() -> past(source, tick, source.status().tick(), context));
        } catch (IOException | UncheckedIOException e) {
            log.error("World '{}' could not be forked", source.name(), e);
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "the world's history cannot be read: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage());
        } catch (StoppedException e) {
            throw new Refusal(Refusal.Kind.CONFLICT, "the fork was given up, because " + e.getMessage());
        }
    }

    private static World past(LiveWorld source, long tick, long now, ReplayContext context) {
        StoredWorld stored = source.identity().stored();
        try {
            World world = stored == null || tick > now ? null : stored.at(tick, context);
            if (world != null) {
                return world;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String history = stored == null
                ? "is not durable, so it has only its present tick, " + now
                : "has ticks " + Math.min(stored.historyFrom(), now) + " to " + now + " (throng.history)";
        throw invalid(
                "tick " + tick + " is outside the history: world " + Spelling.quote(source.name()) + " " + history);
    }

    /** An upload is a request, so its time and memory are bounded as it is read. */
    Upload read(InputStream file, WorldMemory memory) {
        long limit = services.limits().snapshot().toBytes();
        // Spooled first, so that a slow sender holds no memory.
        try (Spool packed = Spool.of(limited(file, limit), limit);
                InputStream unpacked = limited(SnapshotFormat.unpack(packed.open()), limit)) {
            AtomicReference<WorldSettings> settings = new AtomicReference<>();
            World world = SnapshotFormat.restore(
                    new BufferedInputStream(unpacked, 1 << 16),
                    services.limits().engine(),
                    services.version().library(),
                    new BuildSupervisor(services.limits().tickTime(), memory),
                    settings::set);
            Upload upload = new Upload(world, Objects.requireNonNull(settings.get()));
            requireWithinLimits(upload);
            return upload;
        } catch (EOFException e) {
            throw invalid("the body is not a whole Throng snapshot: it ends too early");
        } catch (ZipException e) {
            throw invalid("the body is not a Throng snapshot, or is a damaged one");
        } catch (IOException e) {
            throw invalid("the body is not a usable Throng snapshot: " + e.getMessage());
        }
    }

    private void requireWithinLimits(Upload upload) {
        Limits limits = services.limits().engine();
        World world = upload.world();
        if (upload.settings().description().getBytes(StandardCharsets.UTF_8).length > limits.descriptionBytes()) {
            throw invalid("the snapshot's description is too long: "
                    + Limits.past(limits.descriptionBytes(), "bytes", "description-bytes"));
        }
        if (world.maxAgents() > limits.worldAgents()) {
            throw invalid("the snapshot's max_agents is too high: "
                    + Limits.past(limits.worldAgents(), "agents", "world-agents"));
        }
        LevelLimits.faultOf(world.level().source(), limits).ifPresent(fault -> {
            throw invalid("the snapshot has " + fault.message());
        });
    }

    private static Refusal invalid(String message) {
        return new Refusal(Refusal.Kind.INVALID, message);
    }

    /** Refuses to read past the limit. */
    private static InputStream limited(InputStream in, long limit) {
        return new LimitedInputStream(in, limit) {
            @Override
            protected void raiseError(long most, long read) {
                throw new Refusal(
                        Refusal.Kind.TOO_LARGE,
                        "the snapshot is too large, packed or unpacked: " + Limits.past(limit, "bytes", "snapshot"));
            }
        };
    }
}
