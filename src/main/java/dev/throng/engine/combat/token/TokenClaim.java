package dev.throng.engine.combat.token;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code token} node has asked for or holds, in an agent's row. The rows are all the state that tokens have:
 * {@link AttackTokens} counts them afresh on each tick, so a token is given back by {@link #clear} alone.
 */
public final class TokenClaim {
    /** Snapshots store the ordinals. */
    public enum State {
        NONE,
        WAITING,
        GRANTED,
        HELD;

        @JsonValue
        public String word() {
            return Spelling.keyword(name());
        }
    }

    /**
     * A claim as a debugger shows it.
     *
     * @param node the id of its node in the tree
     * @param target null for the tokens that are for no agent
     * @param seconds how long it has held the token, or else how long ago it first asked
     */
    public record TokenView(int node, String pool, @Nullable Long target, State state, double seconds) {}

    private static final State[] STATES = State.values();

    /** Beside the state, while the tree runs: its node has yet to ask again. */
    private static final int UNRENEWED = 4;

    final String pool;

    private final int node;

    /** All claims of the archetype, this one included. */
    private final List<TokenClaim> all;

    private final int stateSlot;
    /** An id and no reference, so that the tokens for an agent that has gone do not turn into those for nobody. */
    private final int targetSlot;

    private final int limitSlot;
    private final int sinceSlot;

    public TokenClaim(Blueprint blueprint, String pool) {
        this.pool = pool;
        node = blueprint.label().id();

        all = blueprint.context().collected(TokenClaim.class);
        stateSlot = blueprint.reserve("state", Slot.Content.BYTE);
        targetSlot = blueprint.reserve("target", Slot.Content.LONG);
        limitSlot = blueprint.reserve("limit", Slot.Content.INT);
        sinceSlot = blueprint.reserve("since", Slot.Content.LONG);

        all.add(this);
    }

    public State state(Agent agent) {
        return STATES[agent.getByte(stateSlot) & ~UNRENEWED];
    }

    /** Holds the token for a target if the agent has it, through this node or another, and says whether. */
    public boolean take(Agent agent, long target) {
        if (state(agent) == State.HELD && target(agent) == target) {
            return true;
        }
        boolean hasToken = firstWithToken(agent, target) != null;
        if (hasToken) {
            agent.sleep().forgo();
            begin(agent, State.HELD, target);
        }
        return hasToken;
    }

    /** Joins the queue for a target, or keeps its place there until the tree's next run. */
    public void ask(Agent agent, long target, int limit) {
        if (state(agent) != State.WAITING || target(agent) != target) {
            begin(agent, State.WAITING, target);
        }
        agent.setInt(limitSlot, limit);
        agent.setByte(stateSlot, State.WAITING.ordinal());
    }

    /** Call before the tree runs. */
    public static void awaitRenewal(TokenClaim[] claims, Agent agent) {
        for (TokenClaim claim : claims) {
            State state = claim.state(agent);
            if (state == State.WAITING || state == State.GRANTED) {
                agent.setByte(claim.stateSlot, state.ordinal() | UNRENEWED);
            }
        }
    }

    /** Call after it has run. A request that it did not repeat ends, and so does a grant that it did not take. */
    public static void lapseUnlessRenewed(TokenClaim[] claims, Agent agent) {
        for (TokenClaim claim : claims) {
            if ((agent.getByte(claim.stateSlot) & UNRENEWED) != 0) {
                claim.clear(agent);
            }
        }
    }

    /** Gives back the token, or leaves the queue. */
    public void clear(Agent agent) {
        agent.setByte(stateSlot, State.NONE.ordinal());
    }

    /** Null while it neither waits nor has a token. */
    public @Nullable TokenView view(Agent agent) {
        return state(agent) == State.NONE
                ? null
                : new TokenView(
                        node,
                        pool,
                        target(agent) == 0 ? null : target(agent),
                        state(agent),
                        agent.clock().seconds(agent.now() - since(agent)));
    }

    long target(Agent agent) {
        return agent.getLong(targetSlot);
    }

    int limit(Agent agent) {
        return agent.getInt(limitSlot);
    }

    long since(Agent agent) {
        return agent.getLong(sinceSlot);
    }

    void grant(Agent agent) {
        agent.setByte(stateSlot, State.GRANTED.ordinal());
        agent.population().sleepers().wake(agent.ref());
    }

    boolean hasToken(Agent agent) {
        return state(agent) == State.GRANTED || state(agent) == State.HELD;
    }

    /** An agent counts once for a pool and a target, however many of its nodes use the token. */
    @Nullable
    TokenClaim firstWithToken(Agent agent, long target) {
        for (int i = 0; i < all.size(); i++) {
            TokenClaim claim = all.get(i);
            if (claim.hasToken(agent) && claim.target(agent) == target && claim.pool.equals(pool)) {
                return claim;
            }
        }
        return null;
    }

    private void begin(Agent agent, State state, long target) {
        agent.setByte(stateSlot, state.ordinal());
        agent.setLong(targetSlot, target);
        agent.setLong(sinceSlot, agent.now());
    }
}
