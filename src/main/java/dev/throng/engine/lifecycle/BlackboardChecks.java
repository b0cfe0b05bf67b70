package dev.throng.engine.lifecycle;

import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds what is wrong with the variables that a command sets: faults, which refuse it, and warnings, which do not. */
public final class BlackboardChecks {

    /** So that a command's result fits in one message of the feed. */
    private static final int MOST_VARIABLES = 10;

    private BlackboardChecks() {}

    public static List<Fault> faultsOf(ArchetypeRunner runner, Map<String, Datum> blackboard) {
        List<Fault> faults = new ArrayList<>();
        blackboard.forEach((name, value) -> {
            Variable variable = runner.compiled.writable(name);
            if (variable == null || variable.type().accept(value) == null) {
                faults.add(new Fault(
                        "blackboard." + name,
                        0,
                        variable == null
                                ? runner.compiled.unwritable(name)
                                : variable.type().mismatch(value)));
            }
        });
        return faults;
    }

    /** Of the variables that are set to an agent which is not there. */
    public static List<Fault> warnOfAgents(
            Population population, ArchetypeRunner runner, Map<String, Datum> blackboard) {
        List<Fault> warnings = new ArrayList<>();
        blackboard.forEach((name, value) -> {
            Variable variable = runner.compiled.writable(name);
            if (variable != null
                    && variable.type().accept(value) instanceof Datum.AgentId other
                    && population.roster().find(other.id()) == Refs.NONE) {
                warnings.add(new Fault(
                        "blackboard." + name,
                        0,
                        "there is no agent " + other.id() + ", so " + Spelling.quote(name) + " is null"));
            }
        });
        // A request's map has no order that survives the journal.
        warnings.sort(Comparator.comparing(Fault::path));
        warnings.subList(Math.min(MOST_VARIABLES, warnings.size()), warnings.size())
                .clear();
        return warnings;
    }
}
