package dev.throng.importer.limbo;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.value.Literals;
import dev.throng.importer.value.Names;
import dev.throng.importer.value.Values;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables of the tree, or of a NewScope or Subtree in it. What no plan declares goes to the outermost. */
final class PlanScope {
    private final @Nullable PlanScope parent;
    private final Names names;
    private final Map<String, PlanVariable> declared = new LinkedHashMap<>();
    private final Map<String, String> mapping = new LinkedHashMap<>();
    private final Map<PlanScope, ImportedNode> inner = new LinkedHashMap<>();

    /** Variables from outside that this scope uses, each with whether its first use is a read. */
    private final Map<PlanVariable, Boolean> borrowed = new HashMap<>();

    private final Set<PlanVariable> readHere = new HashSet<>();
    private final Map<PlanVariable, Task> shadowed = new LinkedHashMap<>();

    PlanScope() {
        this(null, new Names());
    }

    private PlanScope(@Nullable PlanScope parent, Names names) {
        this.parent = parent;
        this.names = names;
    }

    /** Opens the scope of a node, which {@link #finish} gives its plan and its mapping. */
    PlanScope open(ImportedNode node) {
        PlanScope scope = new PlanScope(this, names);
        inner.put(scope, node);
        return scope;
    }

    PlanVariable declare(String original, Task owner) {
        return declared.computeIfAbsent(names.ofVariable(original, owner::warn), name -> new PlanVariable(name, null));
    }

    void map(String original, String outer, Task owner) {
        if (parent == null) {
            owner.warn("the mapping of " + Spelling.quote(original) + " has no outer scope and was dropped");
            return;
        }
        String name = names.ofVariable(original, owner::warn);
        PlanVariable own = declared.remove(name);
        mapping.put(name, parent.read(outer, own == null ? ValueType.ANY : own.type(), owner));
    }

    /** Notes a read, and returns the variable's name in the archetype. */
    String read(String original, ValueType expected, Task user) {
        String name = names.ofVariable(original, user::warn);
        use(name, user, false).expect(expected);
        return name;
    }

    /** Notes a write, and returns the variable's name in the archetype. */
    String write(String original, ValueType type, Task user) {
        String name = names.ofVariable(original, user::warn);
        use(name, user, true).hold(type);
        return name;
    }

    /** The variable that stands for a property of the agent. Every scope shares it. */
    String property(String original, boolean isWrite, Task user) {
        String name = names.ofProperty(original, user::warn);
        for (PlanScope scope = this; isWrite && scope.parent != null; scope = scope.parent) {
            scope.mapping.put(name, name);
        }
        use(name, user, isWrite).isAgentProperty = true;
        return name;
    }

    /** The variable that a name, which one of the methods above returned, stands for here. */
    PlanVariable variable(String name) {
        PlanVariable own = declared.get(name);
        return own != null ? own : Objects.requireNonNull(parent).variable(mapping.getOrDefault(name, name));
    }

    /** Settles the types here and in the scopes within, and returns this one's declarations. */
    Map<String, Value> finish() {
        inner.forEach((scope, node) -> {
            Map<String, Value> mapped = new LinkedHashMap<>();
            scope.mapping.forEach((name, outer) -> mapped.put(name, Values.plain(outer)));
            Map<String, Value> plan = scope.finish();
            if (node.type.equals("new_scope")) {
                node.setAll("blackboard_plan", plan).setAll("mapping", mapped);
            } else if (node.type.equals("subtree")) {
                node.setAll("mapping", mapped);
            }
        });
        shadowed.forEach(this::warnIfHidden);
        Map<String, Value> declarations = new LinkedHashMap<>();
        declared.forEach((name, variable) -> {
            declarations.put(name, variable.declaration());
            warnIfUnplanned(variable);
            warnIfNeverSet(variable);
        });
        return declarations;
    }

    /** The first values of its own variables, as expressions. */
    Map<String, Value> initialValues() {
        Map<String, Value> values = new LinkedHashMap<>();
        declared.forEach((name, variable) -> values.put(name, Values.plain(Literals.expression(variable.initial()))));
        return values;
    }

    /** The names that it declares or maps. */
    Set<String> ownNames() {
        Set<String> own = new LinkedHashSet<>(declared.keySet());
        own.addAll(mapping.keySet());
        return own;
    }

    private PlanVariable use(String name, Task user, boolean isWrite) {
        if (parent == null || declared.containsKey(name)) {
            PlanVariable own = declared.computeIfAbsent(name, unused -> new PlanVariable(name, user));
            own.isWritten |= isWrite;
            own.firstReader = own.firstReader != null || isWrite ? own.firstReader : user;
            own.usedIn.add(user.scope());
            return own;
        }
        PlanVariable outer = parent.use(mapping.getOrDefault(name, name), user, isWrite);
        if (!mapping.containsKey(name)) {
            borrowed.putIfAbsent(outer, !isWrite);
            if (!isWrite) {
                readHere.add(outer);
            } else if (user.scope() == this) {
                shadowed.putIfAbsent(outer, user);
            }
        }
        return outer;
    }

    private void warnIfHidden(PlanVariable variable, Task writer) {
        boolean comesFromOutside = variable.usedIn.size() > 1 || borrowed.getOrDefault(variable, false);
        if (comesFromOutside && readHere.contains(variable)) {
            writer.warn(
                    "its scope reads and writes '" + variable.name + "' without a mapping. LimboAI reads the outer "
                            + "variable until the first write; here the scope has its own from the start. Add a mapping to share it");
        }
    }

    private static void warnIfNeverSet(PlanVariable variable) {
        Task reader = variable.firstReader;
        if (reader == null || variable.firstUser != null || variable.isWritten) {
            return;
        }
        if (variable.initial() instanceof Datum.Nothing) {
            reader.warn("no node writes '" + variable.name
                    + "', and it starts as null, so what needs it fails. Have the game set it"
                    + " in the blackboard of a spawn or an update"
                    + (variable.type() == ValueType.AGENT ? ", or fill it with find_agent" : ""));
        } else if (variable.fallback != null && variable.initial().equals(new Datum.Num(0))) {
            reader.warn("no node writes '" + variable.name
                    + "', and it starts as 0. Give it a value under 'blackboard', or have the game set it");
        }
    }

    private static void warnIfUnplanned(PlanVariable variable) {
        Task user = variable.firstUser;
        if (user == null) {
            return;
        }
        String start = "starts as " + Literals.expression(variable.initial());
        if (variable.isAgentProperty) {
            user.warn("the agent's property is now the blackboard variable '" + variable.name + "', which " + start
                    + "; the game must keep the two in step");
        } else if (!variable.isWritten) {
            user.warn("no plan declares '" + variable.name + "' and no node writes it; it " + start
                    + " until the game sets it");
        } else if (variable.isCompared) {
            user.warn("no plan declares '" + variable.name + "'. LimboAI fails on it until it is written; here it "
                    + start);
        }
    }
}
