package dev.throng.server.cluster;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.cluster.forward.PeerClient;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.WorldStore;
import dev.throng.server.store.WorldTable;
import dev.throng.server.worlds.Peers;
import dev.throng.server.worlds.Worlds;
import io.micrometer.core.instrument.Gauge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pekko.cluster.MemberStatus;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Primary;

/** The cluster, as the rest of the server sees it. Thread-safe. */
@Primary
final class ClusterPeers implements Peers {
    private static final List<String> STATUSES = List.of("joining", "up", "leaving", "unreachable", "down");

    private final ClusterNode node;
    private final MemberTable members;
    private final Worlds worlds;
    private final WorldStore store;
    private final Forwarder forwarder;
    private final PeerClient client;
    private final Ownership ownership;
    private final WorldShards shards;
    private volatile ClusterListing listing;

    ClusterPeers(
            ClusterNode node,
            MemberTable members,
            Worlds worlds,
            WorldServices services,
            Forwarder forwarder,
            PeerClient client) {
        this.node = node;
        this.members = members;
        this.worlds = worlds;
        this.store = services.store();
        this.forwarder = forwarder;
        this.client = client;
        this.listing = ClusterListing.read(members, store.database());
        this.ownership = new Ownership(worlds, services);
        this.shards = new WorldShards(node, ownership, () -> listing);
        for (String status : STATUSES) {
            Gauge.builder(
                            "throng.cluster.members",
                            () -> Collections.frequency(node.statuses().values(), status))
                    .description("Members, as this one sees them")
                    .tag("status", status)
                    .register(services.meters());
        }
        Gauge.builder("throng.cluster.worlds.waiting", () -> listing.waiting().size())
                .description("Durable worlds that no member runs")
                .register(services.meters());
    }

    Ownership ownership() {
        return ownership;
    }

    WorldShards shards() {
        return shards;
    }

    Forwarder forwarder() {
        return forwarder;
    }

    ClusterListing refreshListing() {
        ClusterListing now = ClusterListing.read(members, store.database());
        listing = now;
        return now;
    }

    @Override
    public String secret() {
        return members.secret();
    }

    @Override
    public List<MemberStatus> members() {
        ClusterListing now = refreshListing();
        Map<String, String> statuses = node.statuses();
        return now.members().stream()
                .map(row -> new MemberStatus(
                        row.name(),
                        row.url(),
                        row.joined() ? statuses.getOrDefault(row.name(), "down") : "joining",
                        (int) now.worlds().stream()
                                .filter(world -> world.member() == row.id())
                                .count()))
                .sorted(Comparator.comparing(MemberStatus::member))
                .toList();
    }

    /** The store's unique name decides a race, and its loser is treated as if it had come late. */
    @Override
    public WorldStatus add(String name, @Nullable RequestKey key, Supplier<WorldStatus> here) {
        WorldTable.Entry earlier = ownership.dropIfLost(name);
        if (earlier == null) {
            try {
                return placed(here.get());
            } catch (Refusal refusal) {
                earlier = refusal.kind() == Refusal.Kind.CONFLICT ? store.find(name) : null;
                if (earlier == null) {
                    throw refusal;
                }
            }
        }
        if (key == null || !key.equals(earlier.label().key())) {
            throw earlier.label().taken();
        }
        return worldsBeside(worlds.list()).stream()
                .filter(world -> world.name().equals(name) && !world.restoring())
                .findAny()
                .orElseThrow(earlier.label()::moving);
    }

    /** It moves now if it must, and not once its first clients have connected. */
    private WorldStatus placed(WorldStatus made) {
        if (!made.durable()) {
            return made;
        }
        try {
            refreshListing();
            shards.place(made.name());
            WorldTable.Entry entry = ownership.dropIfLost(made.name());
            return made.on(entry == null ? null : listing.nameOf(entry.member()));
        } catch (Refusal storeIsDown) {
            return made;
        }
    }

    /** A world that is between two members, or whose member does not answer, is listed as being restored. */
    @Override
    public List<WorldStatus> worldsBeside(List<WorldStatus> own) {
        ClusterListing now = refreshListing();
        List<WorldStatus> answered = new ArrayList<>(own);
        ask(now, "worlds", WorldStatus[].class)
                .forEach(answer -> Collections.addAll(
                        answered,
                        answer.exceptionally(silent -> new WorldStatus[0]).join()));
        Map<String, List<WorldStatus>> byInstance =
                answered.stream().collect(Collectors.groupingBy(WorldStatus::instance));
        return now.worlds().stream()
                .map(entry -> {
                    String member = now.nameOf(entry.member());
                    return byInstance.getOrDefault(entry.label().instance(), List.of()).stream()
                            .filter(status -> Objects.equals(status.member(), member))
                            .findAny()
                            .orElseGet(() -> WorldStatus.unread(entry.label(), member, null));
                })
                .sorted(Comparator.comparing(WorldStatus::name))
                .toList();
    }

    @Override
    public List<String> worldsPopulatedBy(String archetype) {
        ClusterListing now = refreshListing();
        List<CompletableFuture<String[]>> answers = ask(now, "populated-by/" + archetype, String[].class);
        try {
            if (now.waiting().isEmpty()) {
                return answers.stream()
                        .flatMap(answer -> Stream.of(answer.join()))
                        .toList();
            }
        } catch (CompletionException silent) {
            LoggerFactory.getLogger(ClusterPeers.class).debug("A member did not answer", silent);
        }
        throw new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "some worlds are moving, so it is not known whether the archetype is in use; try again");
    }

    /** As with a world that is busy, a member that does not answer holds no change up. */
    @Override
    public void requireMemoryFor(List<ArchetypeSource> sources) {
        List<CompletableFuture<Optional<String>>> answers = urlsOf(refreshListing(), "room-for")
                .map(url -> client.objection(url, sources))
                .toList();
        for (CompletableFuture<Optional<String>> answer : answers) {
            answer.exceptionally(silent -> Optional.empty()).join().ifPresent(objection -> {
                throw new Refusal(Refusal.Kind.CONFLICT, objection);
            });
        }
    }

    private <T> List<CompletableFuture<T>> ask(ClusterListing now, String question, Class<T> answer) {
        return urlsOf(now, question).map(url -> client.ask(url, answer)).toList();
    }

    /** Where to put a question to each other member that runs a world. */
    private Stream<String> urlsOf(ClusterListing now, String question) {
        Set<Long> busy = now.worlds().stream().map(WorldTable.Entry::member).collect(Collectors.toSet());
        return now.members().stream()
                .filter(row -> row.id() != node.self().id() && busy.contains(row.id()))
                .map(row -> row.url() + "/api/v1/cluster/own/" + question);
    }
}
