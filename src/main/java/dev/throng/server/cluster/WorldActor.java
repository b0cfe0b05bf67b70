package dev.throng.server.cluster;

import dev.throng.server.error.Refusal;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sharded entity of one durable world. Wherever it lives, the world runs. A message is the world's name. */
final class WorldActor extends AbstractActor {
    enum Signal {
        STOP
    }

    private static final Logger log = LoggerFactory.getLogger(WorldActor.class);

    private final Ownership ownership;
    private final WorldShards shards;
    private final String world = getSelf().path().name();

    WorldActor(Ownership ownership, WorldShards shards) {
        this.ownership = ownership;
        this.shards = shards;
    }

    @Override
    public void preStart() {
        shards.localActors().add(world);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(String.class, name -> take())
                .matchEquals(Signal.STOP, stop -> stop())
                .build();
    }

    private void take() {
        try {
            if (!ownership.take(world)) {
                getContext().getParent().tell(new ShardRegion.Passivate(Signal.STOP), getSelf());
            }
        } catch (Refusal storeIsDown) {
            log.debug("World '{}' will be taken later", world, storeIsDown);
        }
        getSender().tell(world, ActorRef.noSender());
    }

    private void stop() {
        try {
            if (ownership.release(world)) {
                shards.wake(world);
            }
        } catch (Refusal storeIsDown) {
            log.debug("World '{}' is left for its next member to take", world, storeIsDown);
        } finally {
            shards.localActors().remove(world);
            getContext().stop(getSelf());
        }
    }
}
