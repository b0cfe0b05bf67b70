package dev.throng.engine.module;

import dev.throng.engine.expression.BuiltIns;
import dev.throng.engine.expression.Constant;
import dev.throng.engine.state.Layout;
import java.util.Set;

/** The {@code ai_*} variables that modules write. Without its module, each is a constant. */
public final class ModuleVariables {
    private ModuleVariables() {}

    /** The built-in variables of an archetype that has these modules. */
    public static BuiltIns of(Set<String> modules, Layout layout) {
        BuiltIns builtIns = new BuiltIns();
        for (ModuleType module : ModuleType.all()) {
            if (modules.contains(module.name())) {
                module.variables().apply(layout).forEach(output -> builtIns.defineSteady(output.name(), output.live()));
            } else {
                // Its slots must not take room in the real layout.
                for (ModuleType.Output output : module.variables().apply(new Layout())) {
                    builtIns.defineAbsent(
                            output.name(), new Constant(output.live().type(), output.otherwise()), module.name());
                }
            }
        }
        Alerts.define(builtIns, layout, modules.contains(Perception.TYPE.name()));
        return builtIns;
    }
}
