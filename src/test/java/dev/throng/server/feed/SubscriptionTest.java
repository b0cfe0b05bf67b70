package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.View;
import dev.throng.server.memory.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** When frames are captured, and how many may wait. */
class SubscriptionTest {
    private final Stage stage = new Stage(1);
    private final MemoryBudget budget = new MemoryBudget(100 << 20, 0);

    private Subscription subscription(double rate, long number) {
        return new Subscription(
                View.EVERYTHING, rate, 0, 0, false, Stage.TICK_RATE, number, budget.open(MemoryBudget.Use.VIEW));
    }

    private Subscription.Waiting offer(Subscription subscription) {
        subscription.ticked(stage.world.tick(), false);
        return subscription.capture(stage.world, new CaptureSource(stage.world, Long.MAX_VALUE), System.nanoTime());
    }

    private boolean deliver(Subscription subscription) {
        Optional.ofNullable(offer(subscription)).ifPresent(Subscription.Waiting::release);
        return subscription.poll() != null;
    }

    @Test
    void clientsGetTheirRateAndShareTheTicksEvenly() {
        List<Subscription> clients = LongStream.range(0, 90)
                .mapToObj(number -> subscription(20, number))
                .toList();
        clients.forEach(this::deliver);
        long frames = 0;
        for (int tick = 0; tick < 30; tick++) {
            stage.tick(1);
            long due = clients.stream().filter(this::deliver).count();
            assertThat(due).isBetween(57L, 63L);
            frames += due;
        }
        assertThat(frames).isEqualTo(90 * 20);
    }

    @Test
    void eventsAreCountedUntilTheyAreSentAndWaitWhileThereIsNoMemory() {
        stage.spawn("puppet", 1, 100, "crowd");
        Subscription client = subscription(Double.POSITIVE_INFINITY, 0);
        deliver(client);
        client.sent();
        long idle = budget.reserved();
        for (int blow = 0; blow < 10_000; blow++) {
            stage.world.apply(new DamageCommand(1, 0.001, null));
        }
        stage.tick(1);

        try (MemoryBudget.Reservation others = budget.open(MemoryBudget.Use.REQUEST)) {
            others.resize((100 << 20) - 100_000);
            assertThat(offer(client)).isNull();
        }
        offer(client).release();

        assertThat(client.poll().events().events()).hasSize(10_000);
        assertThat(budget.reserved()).isGreaterThan(idle + 800_000);
        assertThat(client.lastingBytes(System.nanoTime() + 2_000_000_000L)).isEqualTo(budget.reserved());
        client.sent();
        assertThat(budget.reserved()).isEqualTo(idle);
    }

    @Test
    void aViewTooLargeToBeReadIsCountedSoThatItCanBeShed() {
        stage.spawn("puppet", 500, 20, "crowd");
        Subscription client = subscription(Double.POSITIVE_INFINITY, 0);
        client.watch(new View(Vec.ZERO, 30, null), null);
        long idle = client.lastingBytes(0);

        assertThat(client.capture(stage.world, new CaptureSource(stage.world, 499), 0))
                .isNull();

        assertThat(client.lastingBytes(0)).isEqualTo(idle + 500 * Subscription.BYTES_PER_AGENT_IN_VIEW);
        assertThat(client.isDue(0)).isTrue();
        client.end();
        assertThat(offer(client)).isNull();
    }

    @Test
    void aClientThatTakesNothingHoldsABoundedBacklogAndLosesNoEvent() {
        stage.spawn("puppet", 30_000, 100, "crowd");
        Subscription stalled = subscription(Double.POSITIVE_INFINITY, 0);
        for (int tick = 0; tick < 50; tick++) {
            stage.tick(1);
            stage.world.apply(new DamageCommand(1, 1, null));
            Optional.ofNullable(offer(stalled)).ifPresent(Subscription.Waiting::release);
        }
        List<Capture> held = new ArrayList<>(
                Stream.generate(stalled::poll).takeWhile(Objects::nonNull).toList());
        assertThat(held).hasSize(1);

        offer(stalled).release();
        held.add(stalled.poll());
        assertThat(held.stream()
                        .flatMap(capture -> capture.events().events().stream())
                        .map(Event::seq)
                        .toList())
                .isEqualTo(LongStream.rangeClosed(1, 30_050).boxed().toList());
    }

    @Test
    void nothingLeavesBeforeTheGateAndARollbackStartsAfresh() {
        Subscription client = subscription(Double.POSITIVE_INFINITY, 0);
        assertThat(deliver(client)).isTrue();
        stage.spawn("puppet", 1, 0, "crowd");
        stage.tick(1);
        assertThat(offer(client)).isNotNull();
        assertThat(client.poll()).isNull();

        client.rollBack();
        offer(client).release();
        Capture fresh = client.poll();
        assertThat(fresh.reset()).isTrue();
        assertThat(fresh.events().events()).extracting(Event::type).containsExactly(EventType.SPAWNED);
    }
}
