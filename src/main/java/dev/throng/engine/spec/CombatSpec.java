package dev.throng.engine.spec;

import dev.throng.engine.agent.combat.Projectiles;
import dev.throng.engine.agent.team.RelationRules;

/** What a world's document says about combat. */
public record CombatSpec(RelationRules teams, int maxProjectiles) {
    public static final CombatSpec DEFAULT = new CombatSpec(RelationRules.NONE, Projectiles.DEFAULT_MOST);
}
