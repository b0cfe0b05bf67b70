package dev.throng.server.web;

import dev.throng.server.error.Refusal;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.scratch.Spool;
import dev.throng.server.settings.ServerLimits;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Counts each request of the API, and gives it a reservation for its body and its reply, which a handler gets by taking
 * it as an argument. The reply to a request that holds much is spooled if the disk has room, so that the memory is
 * free before a slow client reads it.
 */
@Component
public final class RequestMemory extends OncePerRequestFilter {
    private static final String RESERVATION = RequestMemory.class.getName();
    private static final long LEAST_BYTES_TO_SPOOL = 1 << 20;

    private final MemoryBudget budget;

    RequestMemory(MemoryBudget budget) {
        this.budget = budget;
    }

    static Reservation of(HttpServletRequest request) {
        return (Reservation) Objects.requireNonNull(request.getAttribute(RESERVATION));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (Reservation connection = budget.open(MemoryBudget.Use.REQUEST)) {
            try {
                connection.await(request.getRequestURI().startsWith("/api/") ? ServerLimits.BYTES_PER_REQUEST : 0);
            } catch (Refusal busy) {
                Problem.of(busy).send(request, response);
                return;
            }
            serve(request, response, chain);
        }
    }

    private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (Spool reply = new Spool()) {
            try (Reservation memory = budget.open(MemoryBudget.Use.REQUEST)) {
                request.setAttribute(RESERVATION, memory);
                chain.doFilter(request, new HttpServletResponseWrapper(response) {
                    @Override
                    public ServletOutputStream getOutputStream() throws IOException {
                        boolean spools = reply.length() > 0
                                || (memory.bytes() >= LEAST_BYTES_TO_SPOOL && Spool.hasRoomFor(memory.bytes()));
                        return spools ? new Spooled(reply) : super.getOutputStream();
                    }
                });
            } finally {
                RequestBody.release(request);
            }
            if (reply.length() > 0) {
                reply.open().transferTo(response.getOutputStream());
            }
        }
    }

    private static final class Spooled extends ServletOutputStream {
        private final Spool spool;

        Spooled(Spool spool) {
            this.spool = spool;
        }

        @Override
        public void write(int value) {
            spool.write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            spool.write(bytes, offset, count);
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new IllegalStateException("no route writes asynchronously");
        }
    }
}
