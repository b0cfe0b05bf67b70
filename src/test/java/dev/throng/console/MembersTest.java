package dev.throng.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestServer;
import dev.throng.server.cluster.TestCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class MembersTest {
    @RegisterExtension
    final Page page = new Page();

    @Test
    void showsTheMembersAndFollowsAWorldThatMoves() {
        try (TestCluster cluster = new TestCluster()) {
            TestServer first = cluster.add();
            cluster.add();
            Yard yard = Yard.on(first.api().withToken(TestServer.ADMIN));
            TestServer owner = cluster.ownerOf(yard.name());
            TestServer other = cluster.otherThan(owner);
            page.open(other, yard.query());
            page.fill("sign-in input", TestServer.ADMIN, Keys.ENTER);
            page.sees("map-legend li", "red 1");
            page.sees(".cluster", "On " + TestCluster.nameOf(owner) + " · 2 of 2 up");
            page.click(".cluster");
            page.sees("member-list tr", TestCluster.nameOf(owner) + " up " + owner.uri("") + " 1 " + yard.name());

            cluster.stop(owner);

            page.sees(".cluster", "On " + TestCluster.nameOf(other) + " · 1 of 1 up");
            assertThat(page.texts("member-list tbody th")).containsExactly(TestCluster.nameOf(other));
            page.press("Close");
            new Yard(other.api().withToken(TestServer.ADMIN), yard.name())
                    .command("{op: update, agent: 1, team: blue}");
            page.sees("map-legend li", "blue 1");
            page.leave();
        }
    }
}
