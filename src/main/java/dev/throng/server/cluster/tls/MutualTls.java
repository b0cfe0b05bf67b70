package dev.throng.server.cluster.tls;

import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSession;
import org.apache.pekko.remote.artery.tcp.SSLEngineProvider;
import scala.Option;

/** Has both ends of Pekko's connections prove that they hold the cluster's key. Host names play no part. */
public final class MutualTls implements SSLEngineProvider {
    private final ClusterKey key;

    public MutualTls(ClusterKey key) {
        this.key = key;
    }

    @Override
    public SSLEngine createServerSSLEngine(String host, int port) {
        SSLEngine engine = engine(false);
        engine.setNeedClientAuth(true);
        return engine;
    }

    @Override
    public SSLEngine createClientSSLEngine(String host, int port) {
        return engine(true);
    }

    private SSLEngine engine(boolean isClient) {
        SSLEngine engine = key.context().createSSLEngine();
        engine.setUseClientMode(isClient);
        engine.setEnabledProtocols(new String[] {"TLSv1.3"});
        return engine;
    }

    /** The handshake has checked all there is. */
    @Override
    public Option<Throwable> verifyClientSession(String host, SSLSession session) {
        return Option.empty();
    }

    @Override
    public Option<Throwable> verifyServerSession(String host, SSLSession session) {
        return Option.empty();
    }
}
