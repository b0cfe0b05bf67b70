package dev.throng.server.cluster;

import static dev.throng.server.store.Rig.eventually;

import dev.throng.server.Http;
import dev.throng.server.Ports;
import dev.throng.server.Reply;
import dev.throng.server.TestServer;
import dev.throng.server.store.TestPostgres;
import dev.throng.server.store.WorldStore;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Members in this process, on one real PostgreSQL database. */
public final class TestCluster implements AutoCloseable {
    final List<TestServer> members = new ArrayList<>();

    private final String store = TestPostgres.shared().newDatabase();

    /** {@code settings} win over the fixture's own. */
    public TestServer add(String... settings) {
        int port = Ports.free();
        Stream<String> own = Stream.of(
                "--server.port=" + port,
                "--throng.store.url=" + store,
                "--throng.cluster.url=http://127.0.0.1:" + port,
                "--throng.cluster.port=0",
                "--throng.tokens.admin=" + TestServer.ADMIN,
                "--throng.tokens.viewer=" + TestServer.VIEWER);
        TestServer member =
                TestServer.start(Stream.concat(own, Stream.of(settings)).toArray(String[]::new));
        members.add(member);
        return member;
    }

    public void stop(TestServer member) {
        members.remove(member);
        member.close();
    }

    static Http api(TestServer member) {
        return member.api().withToken(TestServer.ADMIN).yaml();
    }

    static Http world(TestServer member, String name) {
        Http api = api(member);
        return new Http(URI.create(api.base() + "/worlds/" + name), api.headers(), api.check());
    }

    public static String nameOf(TestServer member) {
        return member.bean(WorldStore.class).memberName();
    }

    public TestServer ownerOf(String world) {
        String name =
                settled(world(members.get(0), world), "").json().get("member").asString();
        return members.stream()
                .filter(member -> nameOf(member).equals(name))
                .findAny()
                .orElseThrow();
    }

    public TestServer otherThan(TestServer member) {
        return members.stream().filter(other -> !other.equals(member)).findAny().orElseThrow();
    }

    /** Reads again while the world is moving. */
    static Reply settled(Http world, String path) {
        AtomicReference<Reply> reply = new AtomicReference<>();
        eventually(() -> reply.updateAndGet(last -> world.get(path)).status() != 503);
        return reply.get().expect(200);
    }

    @Override
    public void close() {
        List.copyOf(members).forEach(this::stop);
    }
}
