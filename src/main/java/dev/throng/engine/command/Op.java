package dev.throng.engine.command;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is declared about a kind of command.
 *
 * @param name what a batch gives as {@code op}
 * @param syntax null if only the server gives it, so that no batch can hold it
 */
public record Op(
        String name,
        Class<? extends Command> type,
        @Nullable Syntax syntax) {
    /** The fields that a batch gives, and the command that they make. */
    public record Syntax(Shape shape, Function<Fields, Command> build) {}

    public static <C extends Command> Op of(String name, Class<C> type, Shape shape, Function<Fields, C> build) {
        return new Op(name, type, new Syntax(shape, build::apply));
    }

    public static Op internal(String name, Class<? extends Command> type) {
        return new Op(name, type, null);
    }

    /** Reads the body of a route whose path names the agent, given that agent's id. */
    public LongFunction<Type<Command>> forAgent() {
        Type<Fields> rest = Objects.requireNonNull(syntax)
                .shape()
                .without(CommandFields.AGENT.name())
                .asFields(name);
        return agent -> rest.then((fields, value, faults) -> {
            fields.supply(CommandFields.AGENT, agent);
            return Objects.requireNonNull(syntax).build().apply(fields);
        });
    }

    /** What the journal calls it: {@code AreaDamage} for {@code area_damage}. */
    public String storedName() {
        return Stream.of(name.split("_"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }
}
