package dev.throng.server.cluster;

import dev.throng.server.cluster.forward.Forwarder;
import dev.throng.server.cluster.forward.PeerClient;
import dev.throng.server.cluster.forward.SocketRelays;
import dev.throng.server.store.Member;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.web.servlet.handler.MappedInterceptor;

/** Without {@code throng.cluster.url} none of this is loaded. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnExpression("!environment.getProperty('throng.cluster.url', '').isBlank()")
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
