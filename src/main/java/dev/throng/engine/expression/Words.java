package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Spelling;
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

    /** The other side of a comparison, with a literal brought to the words' own letter case. */
    Expression match(Expression other) {
        if (!(other.constant() instanceof Datum.Text literal)) {
            return other;
        }
        Datum.Text word = new Datum.Text(Spelling.keyword(literal.value()));
        if (!words.contains(word)) {
            throw new CompileException(Spelling.unknown(
                    "value",
                    literal.value(),
                    words.stream().map(Datum.Text::value).toList()));
        }
        return Constant.of(word);
    }
}
