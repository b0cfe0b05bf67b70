package dev.throng.server.cluster;

import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.error.VitalLoop;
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
import java.util.stream.Collectors;
import org.apache.pekko.actor.Cancellable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/**
 * Twice a second, brings this member in line with the store: the members that are gone, the worlds that it has lost or
 * that wait for a member, and the archetypes that others have saved.
 */
final class ClusterReconciler implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ClusterReconciler.class);

    /** A member that cannot reach the store for this long, while this one can, is downed. */
    private static final Duration MOST_SILENCE = Duration.ofSeconds(10);

    /** One that reaches neither the store nor some member is given up sooner. */
    private static final Duration MOST_ISOLATION = Duration.ofSeconds(3);

    /** Pekko's news of a member can lag seconds behind the store's. */
    private static final int MOST_ROUNDS_UNKNOWN = 10;

    /** No creation of a world takes this long. */
    private static final Duration CREATING = Duration.ofHours(1);

    private final ClusterNode node;
    private final MemberTable members;
    private final Heartbeat heartbeat;
    private final Cancellable isolationCheck;
    private final ClusterPeers peers;
    private final Worlds worlds;
    private final WorldStore store;
    private final Archetypes archetypes;
    private final VitalLoop loop;

    private volatile boolean serving;
    private boolean hasDroppedUnfinished;

    /** For how many rounds in a row the store has listed a member that Pekko does not. */
    private Map<Long, Integer> roundsUnknown = Map.of();

    private Map<String, String> statuses = Map.of();

    ClusterReconciler(
            ClusterNode node,
            MemberTable members,
            Heartbeat heartbeat,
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
        this.heartbeat = heartbeat;
        heartbeat.report(peers.ownership()::usedBytes);
        // Not on this thread, which may be waiting for the store.
        isolationCheck = node.system()
                .scheduler()
                .scheduleWithFixedDelay(
                        Heartbeat.PERIOD,
                        Heartbeat.PERIOD,
                        this::letGoIfCutOff,
                        node.system().dispatcher());
        loop = new VitalLoop(VitalThreads.CLUSTER, Heartbeat.PERIOD, this::round);
    }

    @EventListener(WebServerInitializedEvent.class)
    void takeWorlds() {
        peers.shards().start();
        serving = true;
    }

    /** Before anything else stops, so that this member answers until its worlds have moved. */
    @EventListener(ContextClosedEvent.class)
    void handOver() throws InterruptedException {
        members.beginLeaving();
        peers.shards().handOver();
        node.leave();
        peers.forwarder().closeSockets();
    }

    /** A request asks the store who has its world, but an open socket would go on showing one that has moved. */
    private void letGoIfCutOff() {
        if (heartbeat.isSilentFor(node.statuses().containsValue("unreachable") ? MOST_ISOLATION : MOST_SILENCE)) {
            peers.ownership().dropAll();
            peers.forwarder().openCalls().forEach(Forwarder.Call::abort);
        }
    }

    private void round() {
        // What is here is noted first, so that the store's answer is the newer.
        List<LiveWorld> held = worlds.all();
        List<Forwarder.Call> calls = peers.forwarder().openCalls();
        ClusterListing listing = peers.refreshListing();
        Set<Long> ids = listing.members().stream().map(MemberTable.Row::id).collect(Collectors.toSet());
        calls.stream().filter(call -> !ids.contains(call.member())).forEach(Forwarder.Call::abort);
        if (members.isLeaving()) {
            return;
        }
        expelTheGone(listing);
        if (serving) {
            placeWorlds(held, listing);
            archetypes.catchUp();
        }
        if (!hasDroppedUnfinished && heartbeat.isSteadyFor(CREATING)) {
            store.dropUnfinished();
            hasDroppedUnfinished = true;
        }
    }

    private void expelTheGone(ClusterListing listing) {
        Map<String, String> now = node.statuses();
        if (!now.equals(statuses)) {
            log.info("Members: {}", now);
            statuses = now;
        }
        roundsUnknown = listing.members().stream()
                .filter(row -> row.joined() && !now.containsKey(row.name()))
                .collect(Collectors.toMap(MemberTable.Row::id, row -> roundsUnknown.getOrDefault(row.id(), 0) + 1));
        Set<Long> gone = new HashSet<>();
        for (MemberTable.Row row : listing.members()) {
            if (row.silence().compareTo(MOST_SILENCE) > 0 && heartbeat.isSteadyFor(MOST_SILENCE)) {
                log.warn("The member {} is given up, because it does not reach the store", row.name());
                gone.add(row.id());
                node.down(row.name());
            } else if (roundsUnknown.getOrDefault(row.id(), 0) > MOST_ROUNDS_UNKNOWN) {
                log.warn("The member {} is given up, because it is not in the cluster", row.name());
                gone.add(row.id());
            }
        }
        if (!gone.isEmpty()) {
            members.expel(row -> gone.contains(row.id()));
        }
    }

    private void placeWorlds(List<LiveWorld> held, ClusterListing listing) {
        WorldShards shards = peers.shards();
        Map<String, WorldTable.Entry> listed = listing.worlds().stream()
                .collect(Collectors.toMap(entry -> entry.label().name(), entry -> entry));
        for (LiveWorld world : held) {
            WorldTable.Entry entry = listed.get(world.name());
            if (entry == null || !Ownership.isCurrent(world, entry)) {
                peers.ownership().dropIfLost(world.name());
            } else if (entry.durable()
                    && world.firstRestore().getNow(false)
                    && Math.abs(world.memory().reserved() - entry.heapBytes()) > entry.heapBytes() / 8) {
                store.recordHeap(entry, world.memory().reserved());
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
        isolationCheck.cancel();
        loop.close();
    }
}
