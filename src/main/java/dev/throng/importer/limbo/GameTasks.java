package dev.throng.importer.limbo;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.value.Literals;
import dev.throng.importer.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tasks that only the game can carry out. They become signals, or remote tasks that the game answers. */
final class GameTasks {
    private GameTasks() {}

    /** Hands a built-in task to the game, under its class's name. */
    static ImportedNode remote(Task task, String because) {
        return remote(task, ScriptMapping.snakeCase(task.type().replaceFirst("^BT", "")), task.settings(), because);
    }

    static ImportedNode remote(Task task, String name, Map<String, Variant> values, String because) {
        boolean isCondition = task.type().matches("BTCondition|BTCheck.*");
        String type = isCondition ? "remote_condition" : "remote_task";
        task.warn(because + ", so it became the " + type + " " + Spelling.quote(name) + ", which the game must answer"
                + (isCondition ? "; it fails until the first answer" : ""));
        Map<String, Value> args = new LinkedHashMap<>();
        values.forEach((key, value) -> args.put(key, argument(task, value)));
        return new ImportedNode(type).set("task", name).setAll("args", args);
    }

    private static Value argument(Task task, Variant value) {
        if (value instanceof Variant.Items list && list.items().stream().noneMatch(Variant.Items.class::isInstance)) {
            return Values.list(list.items().stream()
                    .map(item -> Parameters.read(task, item).value())
                    .toList());
        }
        return Parameters.read(task, value).value();
    }

    static ImportedNode call(Task task) {
        String method = task.text("method", "method_name");
        if (method.isEmpty()) {
            return task.becomes("fail", "it names no method");
        }
        String node = Parameters.node(task, "node");
        if (node.isEmpty()) {
            return task.becomes("fail", "it names no node to call, on which LimboAI fails");
        }
        task.warn("the call became the signal " + Spelling.quote(method) + ", which the game must act on");
        Map<String, Value> data = new LinkedHashMap<>();
        if (!node.equals(".")) {
            data.put("node", Parameters.read(task, task.get("node")).value());
        }
        List<Variant> args = task.items("args");
        for (int i = 0; i < args.size(); i++) {
            data.put("arg" + i, Parameters.read(task, args.get(i)).value());
        }
        if (task.flag("args_include_delta", false)) {
            task.warn("the signal does not carry delta, which is 1 / tick_rate");
        }
        String result = task.text("result_var");
        if (!result.isEmpty()) {
            task.warn("a signal returns nothing: the game must set '"
                    + task.scope().read(result, ValueType.ANY, task)
                    + "', and the tree does not wait for that. A remote_task would");
        }
        return new ImportedNode("emit").set("signal", method).setAll("data", data);
    }

    static ImportedNode print(Task task) {
        task.warn("it prints nothing, but sends the signal 'print' with its text and variables");
        Map<String, Value> data = new LinkedHashMap<>();
        data.put("text", Values.plain(Literals.expression(new Datum.Text(task.text("text")))));
        List<Variant> variables = task.items("bb_format_parameters");
        for (int i = 0; i < variables.size(); i++) {
            data.put("arg" + i, Values.plain(task.scope().read(variables.get(i).spelled(), ValueType.ANY, task)));
        }
        return new ImportedNode("emit").set("signal", "print").setAll("data", data);
    }
}
