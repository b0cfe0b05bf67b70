package dev.throng.engine.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EventLogTest {
    private static final int TICK_RATE = 2;

    /** Bursts and lulls make the ring grow while its oldest event lies anywhere. */
    @Test
    void itKeepsTheLatestEventsAndAllRecentOnesInOrder() {
        Random random = new Random(1);
        EventLog log = new EventLog(0);
        log.keepRecent(TICK_RATE);
        List<Long> ticks = new ArrayList<>();
        for (long tick = 0, spell = 0; spell < 24; spell++) {
            int eachTick = 1 + random.nextInt(spell < 16 ? 200 : 3000);
            for (int left = random.nextInt(100); left > 0; left--, tick++) {
                for (int i = 0; i < eachTick; i++) {
                    ticks.add(tick);
                    log.add(tick, EventType.SIGNAL, ticks.size(), 0, 0, 0, 0, 0, details(ticks.size()));
                }
            }

            List<Event> kept = log.after(0, EventLog.CAPACITY).events();
            long oldestRecent = tick - 1 - EventLog.SECONDS_KEPT * TICK_RATE;
            long recent = ticks.stream().filter(each -> each >= oldestRecent).count();
            assertThat(kept.size())
                    .isGreaterThanOrEqualTo(Math.min(ticks.size(), EventLog.ALWAYS_KEPT))
                    .isGreaterThanOrEqualTo((int) Math.min(recent, EventLog.CAPACITY));
            assertThat(kept.stream()
                            .filter(event -> event.agent() != event.seq()
                                    || event.tick() != ticks.get((int) event.seq() - 1)
                                    || !event.details().entries().values().contains(new Datum.Num((double)
                                            event.seq()))))
                    .isEmpty();
        }
        assertThat(log.capacity()).isEqualTo(EventLog.CAPACITY);
    }

    @Test
    void aQuietWorldThatKeepsOnlyRecentEventsStaysSmall() {
        Arena arena = chatter();
        arena.world().events().keepRecent(arena.world().tickRate());

        assertThat(arena.tick(3 * EventLog.ALWAYS_KEPT).newEvents()).hasSize(EventLog.ALWAYS_KEPT);
    }

    @Test
    void aLongerLogIsRestoredWholeAndStaysThatLong() {
        Arena arena = chatter();
        arena.tick(2 * EventLog.ALWAYS_KEPT).saveAndRestore();
        EventLog log = arena.world().events();
        log.keepRecent(arena.world().tickRate());

        assertThat(log.lastDropped()).isZero();
        arena.tick(100);
        assertThat(log.lastDropped()).isEqualTo(100);
    }

    private static Arena chatter() {
        Arena arena = new Arena();
        arena.spawn("tree: {emit: hello}");
        return arena;
    }

    private static Datum.Entries details(int number) {
        return Datum.Entries.of(List.of("number"), new Datum.Num(number));
    }
}
