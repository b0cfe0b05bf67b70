package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;
import org.jspecify.annotations.Nullable;

/** An expression that runs as bytecode. A reading is generated at its first use, so checking an archetype makes none. */
final class CompiledExpression extends Expression {
    private static final int READINGS = Reading.values().length;

    private final Term term;

    /** By reading. Threads that race here make equal evaluators, whose fields are all final. */
    private final @Nullable Evaluator[] evaluators = new Evaluator[READINGS];

    CompiledExpression(Term term) {
        super(term.type());
        this.term = term;
    }

    @Override
    public boolean isTrue(Agent agent) {
        return evaluator(Reading.IS_TRUE).test(agent);
    }

    @Override
    public boolean isFalse(Agent agent) {
        return evaluator(Reading.IS_FALSE).test(agent);
    }

    @Override
    public double number(Agent agent) {
        return evaluator(Reading.NUMBER).number(agent);
    }

    @Override
    public long agent(Agent agent) {
        return evaluator(Reading.AGENT).agent(agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        boolean isPresent = evaluator(Reading.POINT).test(agent);
        Point found = agent.point();
        out.set(found.x, found.y, found.z);
        return isPresent;
    }

    @Override
    public Datum value(Agent agent) {
        return evaluator(Reading.VALUE).value(agent);
    }

    @Override
    Term term() {
        return term;
    }

    Evaluator evaluator(Reading reading) {
        Evaluator evaluator = evaluators[reading.ordinal()];
        if (evaluator == null) {
            evaluator = Evaluator.generate(term, reading);
            evaluators[reading.ordinal()] = evaluator;
        }
        return evaluator;
    }
}
