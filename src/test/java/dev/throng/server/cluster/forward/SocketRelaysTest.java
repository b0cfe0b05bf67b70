package dev.throng.server.cluster.forward;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;

class SocketRelaysTest {
    private final ServerLimits limits = new Binder(
                    new MapConfigurationPropertySource(Map.of("limits.feed-clients", "10")))
            .bindOrCreate("limits", ServerLimits.class);

    @Test
    void aTicketThatNobodyHasCheckedHoldsMemoryButCompetesWithNoClient() {
        MemoryBudget budget = new MemoryBudget(100 << 20, 0);
        SocketRelays relays = new SocketRelays(limits, budget);

        SocketRelay opening = relays.admit(withTicket());

        assertThat(relays.open()).isEmpty();
        assertThat(budget.reserved(MemoryBudget.Use.VIEW)).isEqualTo(SocketRelays.BYTES_PER_RELAY);
        opening.abort();
        assertThat(budget.reserved(MemoryBudget.Use.VIEW)).isZero();
    }

    @Test
    void aConnectedClientCannotBeShedBeforeItsGreeting() throws IOException {
        SocketRelays relays = new SocketRelays(limits, new MemoryBudget(100 << 20, 0));

        relays.admit(withTicket()).afterConnectionEstablished(new StandardWebSocketSession(null, null, null, null));

        assertThat(relays.open()).isEmpty();
    }

    @Test
    void oneThatTheBudgetCannotHoldIsToldAboutTheHeap() {
        SocketRelays relays = new SocketRelays(limits, new MemoryBudget(SocketRelays.BYTES_PER_RELAY - 1, 0));

        assertThatThrownBy(() -> relays.admit(withTicket())).hasMessageContainingAll("no memory", "-Xmx");
    }

    private static MockHttpServletRequest withTicket() {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setParameter("ticket", "unchecked");
        return request;
    }
}
