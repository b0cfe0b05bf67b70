package dev.throng.engine.combat.token;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.system.SystemType;
import dev.throng.engine.system.WorldSystem;
import java.util.List;

/** Has the free tokens handed out, once the tick's deaths have given theirs back. The claims lie in the agents' rows. */
public final class AttackTokens implements WorldSystem {
    public static final SystemType TYPE = SystemType.of((environment, events) -> new AttackTokens(environment))
            .tickingIn(Phase.EFFECTS);

    /** What tokens ask of a world's archetypes. */
    public interface Claims {
        List<TokenClaim> tokenClaims(AgentType type);
    }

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
                TokenGrants.run(cursor, claims::tokenClaims);
                return;
            }
        }
    }
}
