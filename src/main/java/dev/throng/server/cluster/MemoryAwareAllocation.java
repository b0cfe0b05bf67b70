package dev.throng.server.cluster;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.cluster.sharding.ShardCoordinator;
import org.apache.pekko.cluster.sharding.ShardCoordinator.ShardAllocationStrategy;
import scala.collection.immutable.IndexedSeq;
import scala.concurrent.Future;
import scala.jdk.javaapi.CollectionConverters;

/** Pekko's least-shard allocation, among the members that have the memory for a shard's worlds. */
final class MemoryAwareAllocation extends ShardCoordinator.AbstractShardAllocationStrategy {
    private static final int MOST_MOVES_AT_ONCE = 16;

    private final ShardAllocationStrategy leastShards =
            ShardCoordinator.leastShardAllocationStrategy(MOST_MOVES_AT_ONCE, 1);
    private final ClusterNode node;
    private final Supplier<ClusterListing> listing;

    MemoryAwareAllocation(ClusterNode node, Supplier<ClusterListing> listing) {
        this.node = node;
        this.listing = listing;
        ((ShardCoordinator.ActorSystemDependentAllocationStrategy) leastShards).start(node.system());
    }

    @Override
    public Future<ActorRef> allocateShard(ActorRef requester, String shard, Map<ActorRef, IndexedSeq<String>> regions) {
        Map<ActorRef, IndexedSeq<String>> able = withMemoryFor(shard, regions);
        return leastShards.allocateShard(
                requester,
                shard,
                scala.collection.immutable.Map.from(CollectionConverters.asScala(able.isEmpty() ? regions : able)));
    }

    /** Moves the shards that their member lacks the memory for, and those that even the members out and would fit. */
    @Override
    public Future<Set<String>> rebalance(Map<ActorRef, IndexedSeq<String>> regions, Set<String> moving) {
        Set<String> unfit = new HashSet<>();
        regions.forEach((region, shards) -> CollectionConverters.asJava(shards).stream()
                .filter(shard -> !moving.contains(shard)
                        && !hasMemory(region, shard)
                        && !withMemoryFor(shard, regions).isEmpty())
                .forEach(unfit::add));
        if (!unfit.isEmpty()) {
            return Future.successful(unfit);
        }
        int fewest = regions.values().stream().mapToInt(IndexedSeq::size).min().orElse(0);
        return leastShards
                .rebalance(
                        scala.collection.immutable.Map.from(CollectionConverters.asScala(regions)),
                        CollectionConverters.asScala(moving).toSet())
                .map(
                        uneven -> CollectionConverters.asJava(uneven).stream()
                                .filter(shard -> withMemoryFor(shard, regions).values().stream()
                                        .anyMatch(shards -> shards.size() == fewest))
                                .collect(Collectors.toSet()),
                        node.system().dispatcher());
    }

    private Map<ActorRef, IndexedSeq<String>> withMemoryFor(String shard, Map<ActorRef, IndexedSeq<String>> regions) {
        Map<ActorRef, IndexedSeq<String>> able = new HashMap<>(regions);
        able.keySet().removeIf(region -> !hasMemory(region, shard));
        return able;
    }

    private boolean hasMemory(ActorRef region, String shard) {
        boolean isOwn = region.path().address().hasLocalScope();
        return listing.get()
                .hasMemory(
                        isOwn
                                ? node.self().name()
                                : ClusterNode.nameOf(region.path().address()),
                        shard);
    }
}
