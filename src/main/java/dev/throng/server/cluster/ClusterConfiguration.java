package dev.throng.server.cluster;

import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.cluster.forward.PeerClient;
import dev.throng.server.cluster.tls.ClusterKey;
import dev.throng.server.security.AccessSettings;
import dev.throng.server.security.Role;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.Member;
import dev.throng.server.store.sql.Database;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.handler.MappedInterceptor;
import tools.jackson.databind.json.JsonMapper;

/** Without {@code throng.cluster.url} none of this is loaded. */
@Configuration(proxyBeanMethods = false)
@Conditional(ClusterConfiguration.IsOn.class)
@Import({
    MemberTable.class,
    Heartbeat.class,
    Forwarder.class,
    ClusterPeers.class,
    ClusterReconciler.class,
    WorldRouter.class
})
class ClusterConfiguration {
    static final class IsOn implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return StringUtils.hasText(context.getEnvironment().getProperty("throng.cluster.url"));
        }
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

    /** The parameter makes the heartbeat start before anything that needs the store is made. */
    @Bean
    Member member(ClusterNode node, Heartbeat started) {
        return node.self();
    }

    @Bean
    PeerClient peerClient(Forwarder forwarder, AccessSettings access, JsonMapper json) {
        return new PeerClient(forwarder, tokensOf(access), json);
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
    MappedInterceptor worldRouting(WorldRouter router) {
        return new MappedInterceptor(new String[] {"/api/**"}, router);
    }
}
