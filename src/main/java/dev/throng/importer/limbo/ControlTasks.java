package dev.throng.importer.limbo;

import dev.throng.engine.expression.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** LimboAI's composites, decorators and waits, whose properties are literals. Children are added by the caller. */
final class ControlTasks {
    private ControlTasks() {}

    /** Null for a task of any other class. */
    static @Nullable ImportedNode convert(Task task) {
        ImportedNode node = new ImportedNode(ScriptMapping.snakeCase(task.type().replaceFirst("^BT", "")));
        return switch (task.type()) {
            case "BTSequence",
                    "BTSelector",
                    "BTDynamicSequence",
                    "BTDynamicSelector",
                    "BTRandomSequence",
                    "BTRandomSelector",
                    "BTInvert",
                    "BTAlwaysSucceed",
                    "BTAlwaysFail",
                    "BTRepeatUntilFailure",
                    "BTRepeatUntilSuccess",
                    "BTFail" -> node;
            case "BTParallel" -> parallel(task, node);
            case "BTProbabilitySelector" -> flags(task, node, "abort_on_failure");
            case "BTDelay" -> node.set("seconds", task.seconds("seconds", 1));
            case "BTTimeLimit" -> node.set("time_limit", task.seconds("time_limit", 5));
            case "BTRepeat" ->
                flags(task, node.setUnless(1, "times", task.count("times", 1)), "forever", "abort_on_failure");
            case "BTRunLimit" -> runLimit(task, node);
            case "BTProbability" -> node.set("run_chance", task.number("run_chance", 0.5, 0, 1));
            case "BTCooldown" -> cooldown(task, node);
            case "BTForEach" -> forEach(task, node);
            case "BTWait" -> node.set("duration", task.seconds("duration", 1));
            case "BTRandomWait" -> randomWait(task, node);
            case "BTWaitTicks" -> node.set("num_ticks", task.count("num_ticks", 0));
            default -> null;
        };
    }

    private static ImportedNode parallel(Task task, ImportedNode node) {
        task.warn("children that still run when it finishes are aborted at once; LimboAI does so at its next entry");
        node.setUnless(1, "num_successes_required", task.count("num_successes_required", 1));
        node.setUnless(1, "num_failures_required", task.count("num_failures_required", 1));
        return flags(task, node, "repeat");
    }

    private static ImportedNode runLimit(Task task, ImportedNode node) {
        String policy = task.choice("count_policy", List.of("", "failures", "both"));
        node.set("run_limit", task.count("run_limit", 0));
        return policy.isEmpty() ? node : node.set("count_policy", policy);
    }

    private static ImportedNode cooldown(Task task, ImportedNode node) {
        node.set("duration", task.seconds("duration", 10));
        flags(task, node, "start_cooled", "trigger_on_failure", "process_pause");
        String state = task.text("cooldown_state_var");
        if (!state.isEmpty()) {
            String name = task.scope().write(state, ValueType.BOOL, task);
            PlanVariable variable = task.scope().variable(name);
            if (variable.isCooldown) {
                task.warn(
                        "cooldowns that share '" + name + "' open when the last timer ends; in LimboAI, when any does");
            }
            variable.isCooldown = true;
            node.set("cooldown_state_var", name);
        }
        return node;
    }

    private static ImportedNode forEach(Task task, ImportedNode node) {
        String array = task.text("array_var");
        String item = task.text("save_var");
        if (array.isEmpty() || item.isEmpty()) {
            return task.becomes("fail", "it lacks array_var or save_var");
        }
        return node.set("array_var", task.scope().read(array, ValueType.LIST, task))
                .set("save_var", task.scope().write(item, ValueType.ANY, task));
    }

    /** A bound that is set past the other drags it along. */
    private static ImportedNode randomWait(Task task, ImportedNode node) {
        double min = task.seconds("min_duration", 1);
        double max = task.seconds("max_duration", Math.max(2, min));
        return node.set("min_duration", Math.min(min, max)).set("max_duration", max);
    }

    private static ImportedNode flags(Task task, ImportedNode node, String... names) {
        for (String name : names) {
            node.setIf(task.flag(name, false), name);
        }
        return node;
    }
}
