package dev.throng.engine.module;

import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Expression;
import dev.throng.engine.state.Layout;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.function.Function;

/**
 * All that is declared about a kind of module.
 *
 * @param variables those that it writes, given the layout in which to reserve their slots
 */
public record ModuleType(
        String name,
        Step step,
        String summary,
        List<Property<?>> properties,
        Function<Blueprint, AgentModule> build,
        Function<Layout, List<Output>> variables) {

    /** An {@code ai_*} variable, and the constant that it is in an archetype without the module. */
    public record Output(String name, Expression live, Datum otherwise) {}

    ModuleType(
            String name,
            Step step,
            String summary,
            List<Property<?>> properties,
            Function<Blueprint, AgentModule> build) {
        this(name, step, summary, properties, build, layout -> List.of());
    }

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
                Threat.TYPE,
                Perception.TYPE,
                StateMachine.TYPE,
                Movement.TYPE,
                Rotation.TYPE,
                Combat.TYPE,
                EnemyAnimation.TYPE,
                HitFlash.TYPE);
    }
}
