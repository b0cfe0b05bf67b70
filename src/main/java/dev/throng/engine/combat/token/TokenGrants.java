package dev.throng.engine.combat.token;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Hands out the free tokens at the end of one tick: longest waiter first, then lowest id. */
final class TokenGrants {
    private record Queue(String pool, long target) {}

    private record Request(long since, long agent, TokenClaim claim) {}

    private static final Comparator<Request> IN_TURN =
            Comparator.comparingLong(Request::since).thenComparingLong(Request::agent);

    private final Agent cursor;
    private final Function<AgentType, List<TokenClaim>> claimsOf;
    private final Map<Queue, Integer> taken = new HashMap<>();
    private final List<Request> requests = new ArrayList<>();

    private TokenGrants(Agent cursor, Function<AgentType, List<TokenClaim>> claimsOf) {
        this.cursor = cursor;
        this.claimsOf = claimsOf;
    }

    static void run(Agent cursor, Function<AgentType, List<TokenClaim>> claimsOf) {
        TokenGrants grants = new TokenGrants(cursor, claimsOf);
        grants.forEachClaim(grants::count);
        // Most wait for a token that is taken, and are spared the sorting.
        grants.forEachClaim(claim -> {
            if (grants.mayGrant(claim)) {
                grants.requests.add(new Request(claim.since(cursor), cursor.ref(), claim));
            }
        });
        grants.requests.sort(IN_TURN);
        grants.requests.forEach(grants::serve);
    }

    private void count(TokenClaim claim) {
        claim.lapseIfUnused(cursor);
        if (claim.hasToken(cursor) && claim.equals(claim.firstWithToken(cursor, claim.target(cursor)))) {
            taken.merge(queueOf(claim), 1, Integer::sum);
        }
    }

    private void serve(Request request) {
        cursor.at(request.agent());
        if (mayGrant(request.claim())) {
            request.claim().grant(cursor);
            taken.merge(queueOf(request.claim()), 1, Integer::sum);
        }
    }

    private boolean mayGrant(TokenClaim claim) {
        return claim.state(cursor) == TokenClaim.State.WAITING
                && taken.getOrDefault(queueOf(claim), 0) < claim.limit(cursor)
                && claim.firstWithToken(cursor, claim.target(cursor)) == null;
    }

    private Queue queueOf(TokenClaim claim) {
        return new Queue(claim.pool, claim.target(cursor));
    }

    /** Puts the cursor on each claim's agent. */
    private void forEachClaim(Consumer<TokenClaim> action) {
        Population population = cursor.population();
        for (int position = 0; position < population.activePageCount(); position++) {
            Page page = population.page(population.activePage(position));
            if (page == null) {
                continue;
            }
            List<TokenClaim> claims = claimsOf.apply(page.type());
            for (long rows = claims.isEmpty() ? 0 : page.active(); rows != 0; rows &= rows - 1) {
                cursor.at(page, Long.numberOfTrailingZeros(rows));
                claims.forEach(action);
            }
        }
    }
}
