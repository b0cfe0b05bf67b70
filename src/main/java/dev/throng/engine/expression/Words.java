package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.function.ToIntFunction;

/** A string that is always one of a few words. Comparing it with any other literal is a load error. */
public final class Words extends Expression {
    private final List<Datum.Text> words;
    private final ToIntFunction<Agent> index;

    /** A negative index gives null. */
    public Words(List<String> words, ToIntFunction<Agent> index) {
        super(ValueType.STRING);
        this.words = words.stream().map(Datum.Text::new).toList();
        this.index = index;
    }

    @Override
    public Datum value(Agent agent) {
        int word = index.applyAsInt(agent);
        return word < 0 ? Datum.NULL : words.get(word);
    }

    List<Datum.Text> words() {
        return words;
    }
}
