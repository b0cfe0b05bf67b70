package dev.throng.server.loop.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SnapshotScheduleTest {
    private static final long SECOND = 1_000_000_000L;

    private final SnapshotSchedule schedule = new SnapshotSchedule(Duration.ofMinutes(10), true, 0);

    @Test
    void aQuietWorldIsSavedEveryHalfMinuteAndAnIdleOneNever() {
        assertThat(schedule.isDue(999 * SECOND, true)).isFalse();
        schedule.worked(1);

        assertThat(schedule.isDue(29 * SECOND, true)).isFalse();
        assertThat(schedule.isDue(30 * SECOND, false))
                .as("while other worlds are saved")
                .isFalse();
        assertThat(schedule.isDue(30 * SECOND, true)).isTrue();
    }

    @Test
    void aBusyWorldIsSavedAsOftenAsFourPercentOfItsWorkPaysFor() {
        schedule.worked(SECOND);
        assertThat(schedule.isDue(SECOND, false)).isTrue();
        schedule.started(SECOND);
        schedule.worked(9 * SECOND);
        assertThat(schedule.isDue(10 * SECOND, true))
                .as("while one is being written")
                .isFalse();

        schedule.succeeded(SECOND * 4 / 10);

        assertThat(schedule.isDue(10 * SECOND, true)).isFalse();
        schedule.worked(SECOND);
        assertThat(schedule.isDue(11 * SECOND, true)).isTrue();
    }

    @Test
    void aFailedSnapshotIsTriedAgain() {
        schedule.started(0);
        schedule.failed();

        assertThat(schedule.isDue(30 * SECOND, true)).isTrue();
    }
}
