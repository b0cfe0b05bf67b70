package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.TestWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What has entered a view leaves it only a margin beyond the radius. Agent 1 watches, and agent 2 is at the rim. */
class ViewMarginTest {
    private final TestWorld world = TestWorld.create();

    @BeforeEach
    void spawn() {
        world.spawn("{}");
        world.spawn("{}");
    }

    @AfterEach
    void deleteWorld() {
        world.close();
    }

    private void apply(String command) {
        assertThat(world.http()
                        .yaml()
                        .post("/commands", "commands: [" + command + "]")
                        .json()
                        .at("/results/0/ok")
                        .asBoolean())
                .as(command)
                .isTrue();
    }

    private void move(int agent, double x) {
        apply("{op: update, agent: " + agent + ", position: {x: " + x + ", y: 0}}");
    }

    private void shoot(double x, String source) {
        apply("{op: shoot, position: {x: " + x + ", y: 0}, velocity: {x: 0, y: 10}, range: 3, amount: 1, source: "
                + source + "}");
    }

    @ParameterizedTest
    @CsvSource({"json, follow=1, 1", "protobuf, follow=1, 1", "json, x=0&y=0, 2", "protobuf, x=0&y=0, 2"})
    void swayingAtTheRimEntersOnce(String format, String centre, int swaying) {
        move(2, 10.02);
        try (Watcher watcher = new Watcher(world.http(), centre + "&radius=10&format=" + format)) {
            assertThat(watcher.replica.agents).containsOnlyKeys(1L);
            for (int tick = 0; tick < 40; tick++) {
                double nearer = tick % 2 == 0 ? 0.05 : 0;
                move(swaying, swaying == 1 ? nearer : 10.02 - nearer);
                assertThat(watcher.stepAndCatchUp(world).agents).containsOnlyKeys(1L, 2L);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 0.5", "600, 12"})
    void theMarginIsTwoPercentAndAtLeastAHalf(double radius, double margin) {
        move(2, radius);
        try (Watcher watcher = new Watcher(world.http(), "follow=1&radius=" + radius)) {
            move(2, radius + margin - 0.01);
            assertThat(watcher.stepAndCatchUp(world).agents).containsKey(2L);
            move(2, radius + margin + 0.01);
            assertThat(watcher.stepAndCatchUp(world).agents).doesNotContainKey(2L);
            move(2, radius + 0.01);
            assertThat(watcher.stepAndCatchUp(world).agents).doesNotContainKey(2L);
        }
    }

    @Test
    void eventsInTheMarginReachThoseWhoHoldTheirAgent() {
        try (Watcher holding = new Watcher(world.http(), "follow=1&radius=10")) {
            move(2, 10.3);
            try (Watcher late = new Watcher(world.http(), "follow=1&radius=10")) {
                apply("{op: damage, agent: 2, amount: 1}");
                shoot(10.3, "2");

                assertThat(holding.stepAndCatchUp(world).happenings())
                        .containsExactly("damaged 2", "projectile_fired 0");
                assertThat(late.stepAndCatchUp(world).happenings()).isEmpty();
            }
        }
    }

    @Test
    void aViewThatShowedAShotAtItsRimShowsItsEndAfterSwayingAway() {
        try (Watcher watcher = new Watcher(world.http(), "follow=1&radius=10")) {
            shoot(9.98, "null");
            watcher.stepAndCatchUp(world);
            move(1, -0.05);
            world.step(5);

            assertThat(watcher.stepAndCatchUp(world).happenings())
                    .containsExactly("projectile_fired 0", "projectile_ended 0");
        }
    }
}
