package dev.throng.server.cluster;

import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.cluster.forward.PeerClient;
import dev.throng.server.cluster.forward.SocketRelays;
import dev.throng.server.store.Member;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.handler.MappedInterceptor;

/** Without {@code throng.cluster.url} none of this is loaded. */
@Configuration(proxyBeanMethods = false)
@Conditional(ClusterConfiguration.IsOn.class)
@Import({
    MemberTable.class,
    ClusterNode.class,
    Heartbeat.class,
    SocketRelays.class,
    Forwarder.class,
    PeerClient.class,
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

    /** The parameter makes the heartbeat start before anything that needs the store is made. */
    @Bean
    Member member(ClusterNode node, Heartbeat started) {
        return node.self();
    }

    @Bean
    MappedInterceptor worldRouting(WorldRouter router) {
        return new MappedInterceptor(new String[] {"/api/**"}, router);
    }
}
