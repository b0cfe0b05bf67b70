package dev.throng.engine.world;

import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Roster;
import dev.throng.engine.command.Command;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.expression.Variable;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with a command's fields in this world: faults, which refuse it, and warnings, which do not. */
final class CommandChecks {
    private static final int MOST_WITNESSES = 16;

    /** So that a command's result fits in one message of the feed. */
    private static final int MOST_VARIABLES = 10;

    private final Population population;

    /** The id of a member for teams that were asked about, which spares most searches of the whole world. */
    private final Map<String, Long> witnesses = new HashMap<>();

    CommandChecks(Population population) {
        this.population = population;
    }

    static List<Fault> faultsOf(ArchetypeRunner runner, Map<String, Datum> blackboard) {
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

    List<Fault> warnOf(Command.Update update, ArchetypeRunner runner) {
        List<Fault> warnings = warnOfAgents(runner, update.blackboard());
        if (update.velocity() != null && !runner.isPuppet) {
            warnings.add(new Fault(
                    "velocity",
                    0,
                    "agent " + update.agent()
                            + " is no puppet, so its next tick sets its own velocity; use position to move it"));
        }
        return warnings;
    }

    /** Of the variables that are set to an agent which is not there. */
    List<Fault> warnOfAgents(ArchetypeRunner runner, Map<String, Datum> blackboard) {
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

    /** Of a team that no agent has, living or dead. */
    List<Fault> warnOfTeam(@Nullable String team) {
        return team == null || hasMember(team)
                ? List.of()
                : List.of(new Fault(
                        "team", 0, "no agent is on the team " + Spelling.quote(team) + ", so nobody was hit"));
    }

    private boolean hasMember(String team) {
        Roster roster = population.roster();
        if (isOn(roster.find(witnesses.getOrDefault(team, 0L)), team)) {
            return true;
        }
        for (int position = 0; position < roster.length(); position++) {
            if (isOn(roster.at(position), team)) {
                if (witnesses.size() == MOST_WITNESSES) {
                    witnesses.clear();
                }
                witnesses.put(team, Refs.id(roster.at(position)));
                return true;
            }
        }
        return false;
    }

    private boolean isOn(long ref, String team) {
        return ref != Refs.NONE
                && population.teams().name(population.team(ref)).value().equals(team);
    }
}
