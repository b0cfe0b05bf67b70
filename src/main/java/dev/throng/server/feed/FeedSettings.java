package dev.throng.server.feed;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * The settings under {@code throng.feed}.
 *
 * @param stallTimeout how long a client may take nothing before it is closed
 * @param ticketLifetime how long a ticket opens sockets
 */
@ConfigurationProperties("throng.feed")
record FeedSettings(
        @DefaultValue("15s") @DurationUnit(ChronoUnit.SECONDS)
        Duration stallTimeout,

        @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
        Duration ticketLifetime) {}
