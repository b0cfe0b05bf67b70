package dev.throng.server.cluster;

import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.apache.pekko.pattern.Patterns;
import org.jspecify.annotations.Nullable;

/** Has Pekko Cluster Sharding keep one {@link WorldActor} for each durable world. Thread-safe. */
final class WorldShards {
    /** Every member must agree on it, in all releases. */
    private static final int SHARDS = 1000;

    private static final Duration PLACING = Duration.ofSeconds(5);
    private static final Duration PASSING_ON = Duration.ofSeconds(2);
    private static final Duration HANDING_OVER = Duration.ofSeconds(25);

    private final ClusterNode node;
    private final Ownership ownership;
    private final MemoryAwareAllocation allocation;
    private final Set<String> localActors = ConcurrentHashMap.newKeySet();
    private volatile @Nullable ActorRef region;

    WorldShards(ClusterNode node, Ownership ownership, Supplier<ClusterListing> listing) {
        this.node = node;
        this.ownership = ownership;
        this.allocation = new MemoryAwareAllocation(node, listing);
    }

    static String shardOf(String world) {
        return String.valueOf(Math.floorMod(world.hashCode(), SHARDS));
    }

    /** From now on this member is given worlds. */
    void start() {
        ShardRegion.MessageExtractor byName = new ShardRegion.HashCodeMessageExtractor(SHARDS) {
            @Override
            public String entityId(Object message) {
                return message.toString();
            }

            @Override
            public String shardId(Object message) {
                return shardOf(message.toString());
            }
        };
        Props actor = Props.create(WorldActor.class, () -> new WorldActor(ownership, this))
                .withDispatcher("throng.blocking");
        region = ClusterSharding.get(node.system())
                .start(
                        "world",
                        actor,
                        ClusterShardingSettings.create(node.system()),
                        byName,
                        allocation,
                        WorldActor.Signal.STOP);
    }

    /** Starts the world's actor, wherever that belongs, and has it look at the store. */
    void wake(String world) {
        ActorRef started = region;
        if (started != null) {
            started.tell(world, ActorRef.noSender());
        }
    }

    /** As {@link #wake}, and waits a while for it to be done. */
    void place(String world) {
        ActorRef started = region;
        if (started != null) {
            Patterns.ask(started, world, PLACING)
                    .toCompletableFuture()
                    .exceptionally(late -> world)
                    .join();
        }
    }

    /** Gives up this member's shards, and waits until their worlds are saved. */
    void handOver() throws InterruptedException {
        ActorRef started = region;
        if (started == null || !node.isUp()) {
            return;
        }
        CompletableFuture<Boolean> stopped = Patterns.gracefulStop(
                        started, HANDING_OVER, ShardRegion.gracefulShutdownInstance())
                .toCompletableFuture()
                .exceptionally(late -> false);
        while (!localActors.isEmpty() && node.isUp() && !stopped.isDone()) {
            Thread.sleep(20);
        }
        if (Collections.frequency(node.statuses().values(), "up") > 1) {
            stopped.completeOnTimeout(false, PASSING_ON.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
        // It would wait for ever to pass on a world that nobody can take, and the coordinator would wait for it.
        node.system().stop(started);
    }

    /** The worlds whose actors are on this member. */
    Set<String> localActors() {
        return localActors;
    }
}
