package dev.throng.engine.spec;

import dev.throng.engine.agent.RelationRules;
import dev.throng.engine.agent.combat.Projectiles;

/** What a world's document says about combat. */
public record CombatSpec(RelationRules teams, int maxProjectiles) {
    public static final CombatSpec DEFAULT = new CombatSpec(RelationRules.NONE, Projectiles.DEFAULT_MOST);
}
