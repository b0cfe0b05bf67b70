package dev.throng.engine.combat.token;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Page;
import dev.throng.engine.agent.Population;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Hands out the free tokens, once the tick's deaths have given theirs back: longest waiter first, then lowest id. The
 * claims lie in the agents' rows.
 */
public final class AttackTokens implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new AttackTokens(environment))
            .tickingIn(Phase.EFFECTS);

    /** What tokens ask of a world's archetypes. */
    public interface Claims {
        List<TokenClaim> tokenClaims(AgentType type);
    }

    private record Queue(String pool, long target) {}

    private record Request(long since, long agent, TokenClaim claim) {}

    private static final Comparator<Request> IN_TURN =
            Comparator.comparingLong(Request::since).thenComparingLong(Request::agent);

    private final Claims claims;
    private final Agent cursor;

    private AttackTokens(Environment environment) {
        claims = environment.system(Claims.class);
        // It must wake nobody, since it visits every agent that could claim a token.
        cursor = Agent.reader(environment);
    }

    @Override
    public void tick(Workers workers) {
        for (AgentType type : cursor.population().typesInUse()) {
            if (!claims.tokenClaims(type).isEmpty()) {
                grant();
                return;
            }
        }
    }

    private void grant() {
        Map<Queue, Integer> taken = new HashMap<>();
        forEachClaim(claim -> count(claim, taken));
        // Most wait for a token that is taken, and are spared the sorting.
        List<Request> requests = new ArrayList<>();
        forEachClaim(claim -> {
            if (mayGrant(claim, taken)) {
                requests.add(new Request(claim.since(cursor), cursor.ref(), claim));
            }
        });
        requests.sort(IN_TURN);
        requests.forEach(request -> serve(request, taken));
    }

    private void count(TokenClaim claim, Map<Queue, Integer> taken) {
        if (claim.hasToken(cursor) && claim.equals(claim.firstWithToken(cursor, claim.target(cursor)))) {
            taken.merge(queueOf(claim), 1, Integer::sum);
        }
    }

    private void serve(Request request, Map<Queue, Integer> taken) {
        cursor.at(request.agent());
        if (mayGrant(request.claim(), taken)) {
            request.claim().grant(cursor);
            taken.merge(queueOf(request.claim()), 1, Integer::sum);
        }
    }

    private boolean mayGrant(TokenClaim claim, Map<Queue, Integer> taken) {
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
            List<TokenClaim> own = claims.tokenClaims(page.type());
            for (long rows = own.isEmpty() ? 0 : population.activeRows(page.number()); rows != 0; rows &= rows - 1) {
                cursor.at(page, Long.numberOfTrailingZeros(rows));
                own.forEach(action);
            }
        }
    }
}
