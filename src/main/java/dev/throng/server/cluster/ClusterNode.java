package dev.throng.server.cluster;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.throng.engine.document.Spelling;
import dev.throng.server.cluster.tls.ClusterKey;
import dev.throng.server.cluster.tls.MutualTls;
import dev.throng.server.error.Refusal;
import dev.throng.server.security.AccessSettings;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.Member;
import dev.throng.server.store.sql.Database;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** This server in Pekko's cluster. */
final class ClusterNode implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ClusterNode.class);

    private static final String SYSTEM = "throng";
    private static final Duration JOINING = Duration.ofMinutes(1);

    /** Members that look dead get this long to answer, as they will if it was the store that was down. */
    private static final Duration ASKING = Duration.ofSeconds(2);

    private final MemberTable members;
    private final ActorSystem system;
    private final Cluster cluster;
    private final Member self;

    /** Returns once this server is a member. */
    ClusterNode(
            ClusterSettings settings,
            Database database,
            MemberTable members,
            AccessSettings access,
            ServerLimits limits)
            throws InterruptedException {
        if (access.tokens().isEmpty()) {
            throw new StartupException(
                    "A cluster needs tokens, and this server has none.",
                    "Give every member the same throng.tokens.admin, and .game and .viewer if you use them.");
        }
        this.members = members;
        system = listen(settings, members, ClusterKey.of(database, members.secret()));
        try {
            cluster = Cluster.get(system);
            self = members.register(
                    nameOf(cluster.selfAddress()),
                    settings.url(),
                    access.tokens(),
                    limits.memory().toBytes());
            join();
        } catch (RuntimeException | InterruptedException e) {
            system.terminate();
            throw e;
        }
    }

    private static ActorSystem listen(ClusterSettings settings, MemberTable members, ClusterKey key) {
        ClassLoader loader = ClusterNode.class.getClassLoader();
        Config config = ConfigFactory.load(
                loader,
                ConfigFactory.parseMap(Map.of(
                                "pekko.remote.artery.canonical.hostname",
                                settings.host(),
                                "pekko.remote.artery.canonical.port",
                                settings.port()))
                        .withFallback(ConfigFactory.defaultApplication(loader))
                        .withFallback(ConfigFactory.parseResources(loader, "cluster.conf")));
        // Above the system properties, so that none turns TLS off.
        Config secured = ConfigFactory.parseMap(Map.of("pekko.remote.artery.transport", "tls-tcp"))
                .withFallback(config);
        try {
            return ActorSystem.create(
                    SYSTEM,
                    ActorSystemSetup.create(
                            BootstrapSetup.create(secured).withClassloader(loader),
                            new StoreLease.Source(members),
                            SSLEngineProviderSetup.create(system -> new MutualTls(key))));
        } catch (RuntimeException e) {
            throw new StartupException(
                    "The cluster's port " + settings.host() + ":" + settings.port() + " cannot be opened: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    "Check that throng.cluster.url names this machine, and that throng.cluster.port is free.",
                    e);
        }
    }

    private void join() throws InterruptedException {
        long start = System.nanoTime();
        List<Address> seeds = List.of();
        boolean founded = false;
        while (!isUp()) {
            Duration waited = Duration.ofNanos(System.nanoTime() - start);
            if (waited.compareTo(JOINING) > 0 || !members.beat(false, 0)) {
                members.leave();
                throw new StartupException(
                        "The cluster did not take this server in. Its members: "
                                + seeds.stream().map(ClusterNode::nameOf).toList(),
                        "Check that the members reach each other's throng.cluster.port, and start again.");
            }
            List<MemberTable.Row> others =
                    members.rows().stream().filter(row -> row.id() != self.id()).toList();
            List<Address> alike = members.seedsAmong(others).stream()
                    .map(ClusterNode::addressOf)
                    .toList();
            if (!founded && (others.isEmpty() || waited.compareTo(ASKING) > 0) && members.found()) {
                founded = true;
                cluster.join(cluster.selfAddress());
            } else if (!founded && !alike.equals(seeds)) {
                seeds = alike;
                cluster.joinSeedNodes(seeds);
            }
            Thread.sleep(100);
        }
        members.beat(true, 0);
        log.info("This server is the member {}", self.name());
    }

    static String nameOf(Address address) {
        return address.getHost().orElse("") + ":" + address.getPort().orElse(0);
    }

    private static Address addressOf(String name) {
        return AddressFromURIString.parse("pekko://" + SYSTEM + "@" + name);
    }

    Member self() {
        return self;
    }

    ActorSystem system() {
        return system;
    }

    boolean isUp() {
        return !cluster.isTerminated() && cluster.selfMember().status().equals(MemberStatus.up());
    }

    /** Of those that Pekko counts as members, by name. */
    Map<String, String> statuses() {
        ClusterEvent.CurrentClusterState state = cluster.state();
        Map<String, String> statuses = new TreeMap<>();
        state.getMembers().forEach(member -> {
            String word = Spelling.keyword(member.status().toString()).replace("exiting", "leaving");
            statuses.put(nameOf(member.address()), state.getUnreachable().contains(member) ? "unreachable" : word);
        });
        return statuses;
    }

    void down(String name) {
        cluster.down(addressOf(name));
    }

    void leave() {
        CoordinatedShutdown.get(system)
                .runAll(CoordinatedShutdown.clusterLeavingReason())
                .toCompletableFuture()
                .join();
    }

    @Override
    public void close() {
        leave();
        try {
            members.leave();
        } catch (Refusal storeIsDown) {
            log.debug("The other members will remove this one's row", storeIsDown);
        }
    }
}
