package dev.throng.engine.module;

import dev.throng.engine.document.Property;
import dev.throng.engine.tree.Blueprint;
import java.util.List;
import java.util.function.Function;

/** All that is declared about a kind of module. */
public record ModuleType(
        String name, Step step, String summary, List<Property<?>> properties, Function<Blueprint, AgentModule> build) {

    /** When in an agent's tick it runs. All but the last step need the slots of the senses. */
    public enum Step {
        /** For all agents in spatial order, before any of them acts. */
        SENSE,
        BEFORE_TREE,
        AFTER_TREE,
        AFTER_MOVING
    }

    /** Every module, in the order they run. */
    public static List<ModuleType> all() {
        return List.of(
                Perception.TYPE,
                StateMachine.TYPE,
                Movement.TYPE,
                Rotation.TYPE,
                Combat.TYPE,
                EnemyAnimation.TYPE,
                HitFlash.TYPE);
    }
}
