package dev.throng.engine.agent;

import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers for team names. The numbers are only ever compared for equality, so they are no part of the state. */
public final class Teams {
    public static final Type<String> NAME =
            Types.TEXT.then((name, value, faults) -> name.isBlank() ? faults.expected("a team's name", value) : name);

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Datum.Text> names = new ArrayList<>();

    Teams() {}

    Teams(Teams original) {
        numbers.putAll(original.numbers);
        names.addAll(original.names);
    }

    /** Call between ticks only. */
    public int number(String name) {
        Integer number = numbers.get(name);
        if (number == null) {
            number = names.size();
            numbers.put(name, number);
            names.add(new Datum.Text(name));
        }
        return number;
    }

    public Datum.Text name(int number) {
        return names.get(number);
    }
}
