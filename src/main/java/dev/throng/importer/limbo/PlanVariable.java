package dev.throng.importer.limbo;

import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.ValueType;
import dev.throng.engine.value.Datum;
import dev.throng.importer.value.Literals;
import dev.throng.importer.value.Values;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A blackboard variable. LimboAI enforces no types, so ours is worked out from its plan and from how it is used. */
final class PlanVariable {
    final String name;
    private final Set<ValueType> held = EnumSet.noneOf(ValueType.class);
    private final Set<ValueType> expected = EnumSet.noneOf(ValueType.class);
    private Datum initial = Datum.NULL;
    private boolean holdsNull;

    /** The task that first used it, if no plan declares it. */
    final @Nullable Task firstUser;

    @Nullable
    Task firstReader;

    /** What a mapped script takes it for if no plan gives it a value. */
    @Nullable
    Double fallback;

    /** Its plan makes it an int. */
    boolean isWhole;

    boolean isSpatial;
    boolean isWritten;
    boolean isCompared;
    boolean isAgentProperty;
    boolean isCooldown;
    final Set<PlanScope> usedIn = new HashSet<>();

    PlanVariable(String name, @Nullable Task firstUser) {
        this.name = name;
        this.firstUser = firstUser;
    }

    void startAs(ValueType type, Datum value) {
        held.clear();
        hold(type);
        initial = value;
    }

    void hold(ValueType type) {
        if (type != ValueType.ANY) {
            held.add(type);
        }
    }

    void holdNull() {
        holdsNull = true;
    }

    /** What a reader takes it for. It counts only if nothing is known to be put in it. */
    void expect(ValueType type) {
        if (type != ValueType.ANY) {
            expected.add(type);
        }
    }

    ValueType type() {
        Set<ValueType> evidence = held.isEmpty() ? expected : held;
        ValueType type = evidence.size() == 1 ? evidence.iterator().next() : ValueType.ANY;
        return holdsNull && type.accept(Datum.NULL) == null ? ValueType.ANY : type;
    }

    Datum initial() {
        if (initial instanceof Datum.Nothing && fallback != null && type() == ValueType.NUMBER) {
            return new Datum.Num(fallback);
        }
        return initial instanceof Datum.Nothing ? type().initial() : initial;
    }

    /** Its first value alone wherever that tells its type. */
    Value declaration() {
        Value type = Values.plain(type().word());
        if (initial() instanceof Datum.Nothing) {
            return Values.map(Map.of("type", type));
        }
        boolean isAmbiguous = initial() instanceof Datum.Text text
                && (Types.parseNumber(text.value()) != null || Types.parseBool(text.value()) != null);
        Value value = Literals.data(initial());
        return isAmbiguous || ValueType.of(initial()) != type() ? Values.map("type", type, "value", value) : value;
    }
}
