package dev.throng.server.cluster;

import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalThreads;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.store.WorldStore;
import dev.throng.server.store.WorldTable;
import dev.throng.server.worlds.Worlds;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/**
 * Twice a second, brings this member in line with the store: its heartbeat, the worlds that it has lost or that wait for
 * a member, and the archetypes that others have saved. A member that the cluster has given up exits.
 */
final class ClusterUpkeep implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ClusterUpkeep.class);

    private static final long PERIOD_MILLIS = 500;

    /** A member that cannot reach the store for this long, while this one can, is downed. */
    private static final Duration MOST_SILENCE = Duration.ofSeconds(10);

    /** No creation of a world takes this long. */
    private static final Duration CREATING = Duration.ofHours(1);

    private final ClusterNode node;
    private final MemberTable members;
    private final ClusterPeers peers;
    private final Worlds worlds;
    private final WorldStore store;
    private final Archetypes archetypes;
    private final Thread thread = new Thread(this::run, VitalThreads.CLUSTER);
    private final CountDownLatch closed = new CountDownLatch(1);

    private volatile boolean leaving;
    private volatile boolean serving;
    private long connectedSince = System.nanoTime();
    private boolean hasDroppedUnfinished;
    private Set<Long> strangers = Set.of();
    private Map<String, String> statuses = Map.of();

    ClusterUpkeep(
            ClusterNode node,
            MemberTable members,
            ClusterPeers peers,
            Worlds worlds,
            WorldStore store,
            Archetypes archetypes) {
        this.node = node;
        this.members = members;
        this.peers = peers;
        this.worlds = worlds;
        this.store = store;
        this.archetypes = archetypes;
        thread.setDaemon(true);
        thread.start();
    }

    @EventListener(WebServerInitializedEvent.class)
    void takeWorlds() {
        peers.shards().start();
        serving = true;
    }

    /** Before anything else stops, so that this member answers until its worlds have moved. */
    @EventListener(ContextClosedEvent.class)
    void handOver() throws InterruptedException {
        leaving = true;
        peers.shards().handOver();
        node.leave();
        peers.forwarder().closeSockets();
    }

    private void run() {
        try {
            while (!closed.await(PERIOD_MILLIS, TimeUnit.MILLISECONDS)) {
                try {
                    round();
                } catch (Refusal storeIsDown) {
                    connectedSince = System.nanoTime();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void round() {
        boolean isMember = node.isUp() && members.beat(true, peers.ownership().usedBytes());
        if (leaving) {
            members.beat(true, 0);
            return;
        }
        if (!isMember) {
            throw new IllegalStateException("the other members have given this one up, and have its worlds");
        }
        // What is here is noted first, so that the store's answer is the newer.
        List<LiveWorld> held = worlds.all();
        List<Forwarder.Call> calls = peers.forwarder().openCalls();
        Census census = peers.takeCensus();
        Set<Long> ids = census.members().stream().map(MemberTable.Row::id).collect(Collectors.toSet());
        calls.stream().filter(call -> !ids.contains(call.member())).forEach(Forwarder.Call::abort);
        expelTheGone(census);
        if (serving) {
            placeWorlds(held, census);
            archetypes.catchUp();
        }
        if (!hasDroppedUnfinished && isConnectedFor(CREATING)) {
            store.dropUnfinished();
            hasDroppedUnfinished = true;
        }
    }

    private boolean isConnectedFor(Duration time) {
        return System.nanoTime() - connectedSince > time.toNanos();
    }

    private void expelTheGone(Census census) {
        Map<String, String> now = node.statuses();
        if (!now.equals(statuses)) {
            log.info("Members: {}", now);
            statuses = now;
        }
        // Pekko's news of a member can lag behind the store's, so one round without it means nothing.
        Set<Long> gone = new HashSet<>(strangers);
        strangers = census.members().stream()
                .filter(row -> row.joined() && !now.containsKey(row.name()))
                .map(MemberTable.Row::id)
                .collect(Collectors.toSet());
        gone.retainAll(strangers);
        for (MemberTable.Row row : census.members()) {
            if (row.silence().compareTo(MOST_SILENCE) > 0 && isConnectedFor(MOST_SILENCE)) {
                gone.add(row.id());
                node.down(row.name());
            }
        }
        if (!gone.isEmpty()) {
            members.expel(row -> gone.contains(row.id()));
        }
    }

    private void placeWorlds(List<LiveWorld> held, Census census) {
        WorldShards shards = peers.shards();
        Map<String, WorldTable.Entry> listed = census.worlds().stream()
                .collect(Collectors.toMap(entry -> entry.label().name(), entry -> entry));
        for (LiveWorld world : held) {
            WorldTable.Entry entry = listed.get(world.name());
            if (entry == null || !Ownership.isCurrent(world, entry)) {
                peers.ownership().dropIfLost(world.name());
            } else if (entry.durable()
                    && world.firstRestore().getNow(false)
                    && Math.abs(world.heapBytes() - entry.heapBytes()) > entry.heapBytes() / 8) {
                store.weigh(entry, world.heapBytes());
            }
        }
        listed.forEach((name, entry) -> {
            boolean isOwn = entry.member() == node.self().id();
            if (isOwn && !entry.durable() && !worlds.exists(name)) {
                store.withdraw(entry.label());
            } else if (entry.durable()
                    && (entry.member() == 0
                            || (isOwn
                                    && !(worlds.exists(name)
                                            && shards.localActors().contains(name))))) {
                shards.wake(name);
            }
        });
        shards.localActors().stream().filter(name -> !worlds.exists(name)).forEach(shards::wake);
    }

    @Override
    public void close() throws InterruptedException {
        closed.countDown();
        thread.join();
    }
}
