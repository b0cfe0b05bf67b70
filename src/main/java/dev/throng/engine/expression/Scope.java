package dev.throng.engine.expression;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.state.Layout;
import dev.throng.engine.state.Slot;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The variables that part of a tree can name, resolved at load. What a scope declares or writes is its own unless it
 * is mapped; any other name is looked for in the scopes round it.
 *
 * <p>It is used in two passes: first every declaration and write is announced, then expressions compile. So a node
 * may read what a later node writes.
 */
public final class Scope {
    /**
     * A variable and the value that a new agent gives it.
     *
     * @param key tells it from the others, by its scope, name and type, in every revision of the archetype
     */
    public record Initial(String key, Variable variable, Datum value) {}

    private record Mapping(String outer, Place place) {}

    /** A variable of this scope, whose type may have to be inferred from what is written to it. */
    private static final class Own {
        final List<Supplier<ValueType>> writes = new ArrayList<>();

        @Nullable
        Declaration declaration;

        boolean isCooldown;
        boolean isInferring;
        boolean isRead;

        @Nullable
        Initial resolved;
    }

    private final @Nullable Scope parent;
    private final String key;
    private final Layout layout;
    private final BuiltIns builtIns;
    private final CompilationUnit unit;
    private final Map<String, Own> owned = new LinkedHashMap<>();
    private final Map<String, Mapping> mappings = new LinkedHashMap<>();
    private final Map<String, Declaration> mappedDeclarations = new HashMap<>();
    private final List<Scope> inner = new ArrayList<>();

    public Scope(Layout layout, BuiltIns builtIns, CompilationUnit unit) {
        this(null, "variable/", layout, builtIns, unit);
    }

    private Scope(@Nullable Scope parent, String key, Layout layout, BuiltIns builtIns, CompilationUnit unit) {
        this.unit = unit;
        this.parent = parent;
        this.key = key;
        this.layout = layout;
        this.builtIns = builtIns;
    }

    /** Opens the scope of the node at {@code nodePath}. Map its variables before announcing anything else. */
    public Scope open(String nodePath) {
        Scope scope = new Scope(this, "variable/" + nodePath + "/", layout, builtIns, unit);
        inner.add(scope);
        return scope;
    }

    public void map(String name, String outer, Place place) {
        mappings.put(name, new Mapping(outer, place));
    }

    public void declare(String name, Declaration declaration, Faults faults) {
        String fault = Declaration.faultOf(name);
        if (fault != null) {
            faults.error(declaration.place(), fault);
        } else if (mappings.containsKey(name)) {
            mappedDeclarations.put(name, declaration);
        } else if (!builtIns.reserves(name)) {
            own(name).declaration = declaration;
        } else if (name.equals(BuiltIns.HAS_AMMO)
                && parent == null
                && ValueType.BOOL.accept(declaration.initial()) instanceof Datum.Bool armed) {
            own(name).resolved = ammo(armed);
        } else if (parent == null || !name.equals(BuiltIns.HAS_AMMO)) {
            faults.error(declaration.place(), Spelling.quote(name) + " is built in; choose another name");
        }
    }

    public void announceWrite(String name, ValueType type) {
        announce(name, own -> own.writes.add(() -> type));
    }

    /** Announces a write of a formula that is read in {@code readIn}. */
    public void announceWrite(String name, Formula formula, Scope readIn) {
        announce(name, own -> own.writes.add(() -> readIn.typeOf(formula)));
    }

    /** Announces a variable that allies write. They reach it by its name in the outermost scope. */
    public void announceName(String name, Formula formula) {
        Scope outermost = this;
        while (outermost.parent != null) {
            outermost = outermost.parent;
        }
        outermost.announceWrite(name, formula, this);
    }

    public void announceCooldown(String name) {
        announce(name, own -> {
            own.isCooldown = true;
            own.writes.add(0, () -> ValueType.BOOL);
        });
    }

    public Expression compile(Formula formula, Faults faults) {
        return compile(formula, formula.wanted(), null, faults);
    }

    /** The formula may name {@code it}, if that is given. */
    public Expression compile(Formula formula, ValueType wanted, @Nullable Expression it, Faults faults) {
        return unit.add(compiler(formula, it, unit, faults).compile(formula.value(), wanted));
    }

    private ValueType typeOf(Formula formula) {
        return compiler(formula, null, unit.trial(), new Faults(Limits.LENIENT))
                .compile(formula.value(), formula.wanted())
                .type();
    }

    private Compiler compiler(Formula formula, @Nullable Expression it, CompilationUnit charged, Faults faults) {
        Function<String, Term> variables = name -> it != null && name.equals("it")
                ? Term.of(it)
                : read(name, formula.value().place(), faults);
        return new Compiler(variables, builtIns, charged, faults);
    }

    /** The variable that a write to {@code name} reaches; null, with a fault, if that one is read-only. */
    public @Nullable Variable writable(String name, Place place, Faults faults) {
        Mapping mapping = mappings.get(name);
        if (mapping != null && parent != null) {
            Variable outer = parent.writable(mapping.outer(), place, faults);
            return outer == null ? null : asDeclared(name, outer);
        }
        if ((!builtIns.reserves(name) || name.equals(BuiltIns.HAS_AMMO)) && find(name) instanceof Variable variable) {
            return variable;
        }
        faults.error(place, Spelling.quote(name) + " is read-only");
        return null;
    }

    /** Reports the mappings that lead nowhere, or to another type. */
    public void checkMappings(Faults faults) {
        mappings.forEach((name, mapping) -> {
            Scope outer = Objects.requireNonNull(parent);
            Expression target = outer.find(mapping.outer());
            Declaration declared = mappedDeclarations.get(name);
            if (target == null) {
                faults.error(mapping.place(), Spelling.unknown("variable", mapping.outer(), outer.visibleNames()));
            } else if (declared != null
                    && declared.type() != target.type()
                    && declared.type() != ValueType.ANY
                    && target.type() != ValueType.ANY) {
                faults.error(
                        mapping.place(),
                        Spelling.quote(name) + " is " + declared.type().described() + ", but "
                                + Spelling.quote(mapping.outer()) + " is "
                                + target.type().described());
            }
        });
    }

    /** This scope's own names that hide an outer variable. Where both are only written, both are scratch values. */
    public List<String> hidingNames() {
        return owned.entrySet().stream()
                .filter(own -> parent != null && parent.has(own.getKey(), own.getValue().declaration == null))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean has(String name, boolean mustBeDeclared) {
        Own own = owned.get(name);
        if (own != null) {
            return !mustBeDeclared || own.declaration != null;
        }
        Mapping mapping = mappings.get(name);
        return parent != null && parent.has(mapping == null ? name : mapping.outer(), mustBeDeclared);
    }

    /** Whether this scope has a variable that nothing, so far, reads or writes. */
    public boolean isUnused(String name) {
        Own own = owned.get(name);
        return own != null && !own.isRead && own.writes.isEmpty() && !name.equals(BuiltIns.HAS_AMMO);
    }

    /** This scope's own variables, in the order they appeared. */
    public Map<String, Variable> variables() {
        Map<String, Variable> variables = new LinkedHashMap<>();
        owned.forEach((name, own) -> variables.put(name, resolve(name, own).variable()));
        return Collections.unmodifiableMap(variables);
    }

    /** The first values of all variables here and in the scopes within. */
    public List<Initial> initials() {
        List<Initial> initials = new ArrayList<>();
        if (parent == null && !owned.containsKey(BuiltIns.HAS_AMMO)) {
            initials.add(ammo(Datum.TRUE));
        }
        owned.forEach((name, own) -> initials.add(resolve(name, own)));
        inner.forEach(scope -> initials.addAll(scope.initials()));
        return initials;
    }

    private Initial ammo(Datum first) {
        return new Initial(
                BuiltIns.HAS_AMMO, (Variable) Objects.requireNonNull(builtIns.find(BuiltIns.HAS_AMMO)), first);
    }

    private void announce(String name, Consumer<Own> note) {
        Mapping mapping = mappings.get(name);
        if (mapping != null && parent != null) {
            parent.announce(mapping.outer(), note);
        } else if (!builtIns.reserves(name)) {
            note.accept(own(name));
        }
    }

    private Own own(String name) {
        return owned.computeIfAbsent(name, unused -> new Own());
    }

    private Term read(String name, Place place, Faults faults) {
        Expression found = find(name);
        if (found == null) {
            throw new CompileException(Spelling.unknown("variable", name, visibleNames()));
        }
        builtIns.noteRead(found);
        String module = builtIns.absentModuleOf(name, found);
        if (module != null) {
            faults.warn(place, Spelling.quote(name) + " never changes without the " + module + " module");
        }
        return builtIns.isSteady(found) ? Term.of(found) : Term.of(found).unsteady();
    }

    private @Nullable Expression find(String name) {
        Mapping mapping = mappings.get(name);
        Own own = owned.get(name);
        if (own != null) {
            own.isRead = true;
            // A variable computed from itself: the rest of that expression decides its type.
            return own.isInferring
                    ? Compiler.standIn(ValueType.ANY).toExpression()
                    : resolve(name, own).variable();
        }
        Expression outer = parent == null ? builtIns.find(name) : parent.find(mapping == null ? name : mapping.outer());
        return outer instanceof Variable variable ? asDeclared(name, variable) : outer;
    }

    /** An outer variable of type {@code any} takes the type that a mapped name declares. */
    private Variable asDeclared(String name, Variable outer) {
        Declaration declared = mappedDeclarations.get(name);
        return declared != null && declared.type() != ValueType.ANY && outer.type() == ValueType.ANY
                ? new CheckedVariable(declared.type(), outer)
                : outer;
    }

    private Initial resolve(String name, Own own) {
        if (own.resolved == null) {
            Initial model = own.declaration == null && parent != null ? parent.shadowed(name) : null;
            ValueType type = own.declaration != null
                    ? own.declaration.type()
                    : model != null ? model.variable().type() : infer(own);
            Datum value = own.declaration != null
                    ? own.declaration.initial()
                    : model != null ? model.value() : type.initial();
            boolean isCooldown = own.isCooldown && ValueType.BOOL.accept(value) != null;
            String slot = key + name + ":" + (isCooldown ? "cooldown" : type.word());
            own.resolved = isCooldown
                    ? new Initial(slot, new CooldownVariable(layout.reserve(slot, Slot.Content.LONG)), Datum.FALSE)
                    : new Initial(slot, SlotVariable.reserve(layout, slot, type), value);
        }
        return own.resolved;
    }

    /** The outer variable that an inner one of this name hides. It lends its type and its first value. */
    private @Nullable Initial shadowed(String name) {
        Own own = owned.get(name);
        if (own != null) {
            own.isRead = true;
            return own.isInferring ? null : resolve(name, own);
        }
        Mapping mapping = mappings.get(name);
        return parent == null ? null : parent.shadowed(mapping == null ? name : mapping.outer());
    }

    private static ValueType infer(Own own) {
        own.isInferring = true;
        try {
            return own.writes.stream()
                    .map(Supplier::get)
                    .filter(type -> type != ValueType.ANY)
                    .findFirst()
                    .orElse(ValueType.ANY);
        } finally {
            own.isInferring = false;
        }
    }

    private Set<String> visibleNames() {
        Set<String> names = new LinkedHashSet<>(owned.keySet());
        names.addAll(mappings.keySet());
        names.addAll(parent == null ? builtIns.names() : parent.visibleNames());
        return names;
    }
}
