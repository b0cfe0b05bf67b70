package dev.throng.engine.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.combat.effect.EffectView;
import dev.throng.engine.space.Vec;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An agent as of one tick.
 *
 * @param flash the hit flash's strength now; 0 when it is off
 * @param published the variables that its archetype publishes
 * @param effects its status effects, oldest first
 * @param blackboard null in views made for the feed
 */
public record AgentView(
        long id,
        String archetype,
        String team,
        Vec position,
        Vec velocity,
        double facing,
        double radius,
        double hp,
        double maxHp,
        boolean dead,
        boolean invulnerable,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean dormant,
        double flash,
        @Nullable String state,
        @Nullable String task,
        @Nullable String action,
        List<AnimationView> animations,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Datum> published,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<EffectView> effects,
        @Nullable Map<String, Datum> blackboard) {}
