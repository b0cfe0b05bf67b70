package dev.throng.server.cluster;

import dev.throng.server.archetypes.Archetypes;
import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.cluster.forward.PeerQuestions;
import dev.throng.server.cluster.tls.ClusterKey;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.security.AccessSettings;
import dev.throng.server.security.Role;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.Member;
import dev.throng.server.store.WorldStore;
import dev.throng.server.store.sql.Database;
import dev.throng.server.worlds.Worlds;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.context.annotation.Primary;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.handler.MappedInterceptor;
import tools.jackson.databind.json.JsonMapper;

/** Without {@code throng.cluster.url} none of this is loaded. */
@Configuration(proxyBeanMethods = false)
@Conditional(ClusterConfiguration.IsOn.class)
class ClusterConfiguration {
    static final class IsOn implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return StringUtils.hasText(context.getEnvironment().getProperty("throng.cluster.url"));
        }
    }

    @Bean
    MemberTable memberTable(Database database) {
        return new MemberTable(database);
    }

    @Bean
    ClusterNode clusterNode(
            ClusterSettings settings,
            Database database,
            MemberTable members,
            AccessSettings access,
            ServerLimits limits)
            throws InterruptedException {
        return new ClusterNode(
                settings,
                members,
                ClusterKey.of(database, members.secret()),
                tokensOf(access),
                limits.memory().toBytes());
    }

    @Bean
    Heartbeat heartbeat(ClusterNode node, MemberTable members) {
        return new Heartbeat(node, members);
    }

    /** The heart beats before anything that needs the store is made. */
    @Bean
    @DependsOn("heartbeat")
    Member member(ClusterNode node) {
        return node.self();
    }

    @Bean
    Forwarder forwarder(ServerLimits limits, MeterRegistry meters) {
        return new Forwarder(limits, meters);
    }

    @Bean
    PeerQuestions peerQuestions(Forwarder forwarder, AccessSettings access, JsonMapper json) {
        return new PeerQuestions(forwarder, tokensOf(access), json);
    }

    private static Map<Role, String> tokensOf(AccessSettings access) {
        Map<Role, String> tokens = new EnumMap<>(Role.class);
        access.tokens().forEach((role, token) -> tokens.put(role, token.strip()));
        tokens.values().removeIf(String::isEmpty);
        if (tokens.isEmpty()) {
            throw new StartupException(
                    "A cluster needs tokens, and this server has none.",
                    "Give every member the same throng.tokens.admin, and .game and .viewer if you use them.",
                    null);
        }
        return tokens;
    }

    @Bean
    @Primary
    ClusterPeers clusterPeers(
            ClusterNode node,
            MemberTable members,
            Worlds worlds,
            WorldServices services,
            Forwarder forwarder,
            PeerQuestions questions) {
        return new ClusterPeers(node, members, worlds, services, forwarder, questions);
    }

    @Bean
    ClusterUpkeep clusterUpkeep(
            ClusterNode node,
            MemberTable members,
            Heartbeat heartbeat,
            ClusterPeers peers,
            Worlds worlds,
            WorldStore store,
            Archetypes archetypes) {
        return new ClusterUpkeep(node, members, heartbeat, peers, worlds, store, archetypes);
    }

    @Bean
    MappedInterceptor worldRouter(
            Member self,
            ClusterPeers peers,
            Worlds worlds,
            WorldStore store,
            Archetypes archetypes,
            ServerLimits limits) {
        return new MappedInterceptor(
                new String[] {"/api/**"}, new WorldRouter(self, peers, worlds, store, archetypes, limits));
    }
}
