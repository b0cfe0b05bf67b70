package dev.throng.server.cluster;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.actor.setup.Setup;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.coordination.lease.LeaseSettings;
import org.apache.pekko.coordination.lease.javadsl.Lease;

/**
 * Breaks the tie for Pekko's split-brain resolver: the side that first expels the other in the store goes on. A single
 * survivor can so carry on too, which no majority would allow.
 */
public final class StoreLease extends Lease {
    /** How the table reaches a lease, which Pekko makes itself. */
    static final class Source extends Setup {
        private final MemberTable members;

        Source(MemberTable members) {
            this.members = members;
        }
    }

    private static final Executor SOON = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);

    private final LeaseSettings settings;
    private final ExtendedActorSystem system;
    private final MemberTable members;

    public StoreLease(LeaseSettings settings, ExtendedActorSystem system) {
        this.settings = settings;
        this.system = system;
        this.members = system.settings().setup().get(Source.class).orElseThrow().members;
    }

    @Override
    public LeaseSettings getSettings() {
        return settings;
    }

    /** It waits for a store that is down, because a refusal would make this side give up. */
    @Override
    public CompletionStage<Boolean> acquire() {
        return CompletableFuture.supplyAsync(this::expelTheUnreachable, SOON)
                .exceptionallyCompose(storeIsDown ->
                        system.whenTerminated().isCompleted() ? CompletableFuture.completedFuture(false) : acquire());
    }

    private boolean expelTheUnreachable() {
        Set<String> unreachable = Cluster.get(system).state().getUnreachable().stream()
                .map(member -> ClusterNode.nameOf(member.address()))
                .collect(Collectors.toSet());
        // A server that has come back on the same port has not joined yet.
        return members.expel(row -> row.joined() && unreachable.contains(row.name()));
    }

    @Override
    public CompletionStage<Boolean> acquire(Consumer<Optional<Throwable>> whenLost) {
        return acquire();
    }

    /** Each split is decided anew, so there is nothing to hold. */
    @Override
    public boolean checkLease() {
        return false;
    }

    @Override
    public CompletionStage<Boolean> release() {
        return CompletableFuture.completedFuture(true);
    }
}
