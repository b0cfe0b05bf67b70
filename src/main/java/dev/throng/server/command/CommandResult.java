package dev.throng.server.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * What became of one command of a batch.
 *
 * @param ids the agents that a spawn made or area damage hit, or the projectile of a shot
 * @param status the HTTP status that a failed command would have had on its own
 * @param errors faults whose paths start at the command
 * @param warnings fields of a command that applied, which probably did not do what was meant
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CommandResult(
        boolean ok,
        @Nullable List<Long> ids,
        @Nullable Integer status,
        @Nullable String error,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> errors,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> warnings) {

    /** Of a command that applied and has nothing more to tell. */
    public static final CommandResult OK = new CommandResult(true, null, null, null, List.of(), List.of());

    public static List<CommandResult> of(List<Command> commands, List<Outcome> outcomes) {
        List<CommandResult> results = new ArrayList<>(outcomes.size());
        for (int i = 0; i < outcomes.size(); i++) {
            results.add(of(commands.get(i), outcomes.get(i)));
        }
        return results;
    }

    public static HttpStatus statusOf(Outcome.Refused refused) {
        return switch (refused.reason()) {
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case INVALID -> HttpStatus.BAD_REQUEST;
            case CONFLICT -> HttpStatus.CONFLICT;
        };
    }

    private static CommandResult of(Command command, Outcome outcome) {
        if (outcome instanceof Outcome.Refused refused) {
            return new CommandResult(
                    false, null, statusOf(refused).value(), refused.message(), refused.faults(), List.of());
        }
        Outcome.Done done = (Outcome.Done) outcome;
        if (!command.returnsIds() && done.warnings().isEmpty()) {
            return OK;
        }
        return new CommandResult(
                true, command.returnsIds() ? done.ids() : null, null, null, List.of(), done.warnings());
    }
}
