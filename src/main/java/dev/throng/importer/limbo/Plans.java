package dev.throng.importer.limbo;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.godot.Project;
import dev.throng.importer.godot.Resource;
import dev.throng.importer.godot.Variant;
import dev.throng.importer.value.Literals;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads BlackboardPlans into scopes. */
final class Plans {
    private static final Pattern VARIABLE = Pattern.compile("var/([^/]+)/(name|type|value)");
    private static final Pattern KNOWN = Pattern.compile(
            "var/[^/]+/(name|type|value|hint|hint_string|property_binding)|(mapping|binding|metadata)/.*|resource_.*|script|prefetch_nodepath_vars");

    private final Limits limits;

    Plans(Limits limits) {
        this.limits = limits;
    }

    /** Applies the plan that {@code holder} has, if any. A later plan overrides an earlier one's values. */
    void apply(Resource holder, PlanScope scope, Task owner) {
        try {
            Resource plan = owner.project().follow(holder, holder.get("blackboard_plan"));
            if (plan != null) {
                read(plan, scope, owner);
            }
        } catch (Project.Unreachable unreachable) {
            owner.warn("its blackboard plan was dropped: " + unreachable.getMessage());
        }
    }

    private void read(Resource plan, PlanScope scope, Task owner) {
        plan.properties().keySet().stream()
                .map(VARIABLE::matcher)
                .filter(Matcher::matches)
                .map(key -> key.group(1))
                .distinct()
                .forEach(name -> declare(plan, name, scope.declare(name, owner), owner));
        for (String key : plan.properties().keySet()) {
            String name = key.substring(key.indexOf('/') + 1).replaceFirst("/property_binding$", "");
            String target = plan.text(key);
            if (key.startsWith("mapping/") && !target.isEmpty()) {
                scope.map(name, target, owner);
            } else if (!KNOWN.matcher(key).matches()) {
                owner.warn("its plan's property " + Spelling.quote(key) + " has no counterpart and was dropped");
            } else if ((key.startsWith("binding/") || key.matches("var/.*/property_binding")) && !target.isEmpty()) {
                owner.warn("the variable " + Spelling.quote(name) + " was bound to " + Spelling.quote(target)
                        + "; the game must now keep the two in step");
            }
        }
    }

    private void declare(Resource plan, String name, PlanVariable variable, Task owner) {
        Consumer<String> warn = message -> owner.warn("the variable " + Spelling.quote(name) + ": " + message);
        double godotType = plan.number("var/" + name + "/type", 0);
        ValueType type = Literals.type(godotType);
        Variant given = plan.get("var/" + name + "/value");
        variable.isSpatial |= Literals.isSpatial(godotType, given);
        variable.isWhole |= godotType == Parameters.INT;
        if (type == ValueType.AGENT && given instanceof Variant.Call node) {
            if (!node.subject().isEmpty()) {
                warn.accept(
                        "it held " + Spelling.quote(node.spelled()) + "; it is now an agent, and null until it is set");
            }
            given = Variant.NIL;
        }
        Datum read = Literals.datum(given, warn);
        Datum value = Objects.requireNonNullElse(type.accept(read), read);
        Faults faults = new Faults(limits);
        Datum.TYPE.read(Literals.data(value), faults);
        if (!faults.errors().isEmpty()) {
            warn.accept("its value was dropped: " + faults.errors().get(0).message());
            value = Datum.NULL;
        }
        variable.startAs(value instanceof Datum.Nothing ? type : ValueType.of(value), value);
    }
}
