package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.bytecode.CodeTally;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression that runs as bytecode, either in a class of its own or inlined into the code of its one user. */
final class CompiledExpression extends Expression {
    /** Dropped once the archetype's code is written, because terms take far more memory than their code. */
    private @Nullable Term term;

    private @Nullable Evaluator evaluator;
    private boolean isInlined;

    CompiledExpression(Term term) {
        super(term.type());
        this.term = term;
    }

    @Override
    public boolean isTrue(Agent agent) {
        return evaluator().isTrue(agent);
    }

    @Override
    public boolean isFalse(Agent agent) {
        return evaluator().isFalse(agent);
    }

    @Override
    public double number(Agent agent) {
        return evaluator().number(agent);
    }

    @Override
    public long agent(Agent agent) {
        return evaluator().agent(agent);
    }

    @Override
    public boolean point(Agent agent, Point out) {
        boolean isPresent = evaluator().point(agent);
        Point found = agent.point();
        out.set(found.x, found.y, found.z);
        return isPresent;
    }

    @Override
    public Datum value(Agent agent) {
        return evaluator().value(agent);
    }

    @Override
    public void generate(CodeTally tally) {
        if (evaluator == null) {
            evaluator = Evaluator.generate(Objects.requireNonNull(term), tally);
            term = null;
        }
    }

    @Override
    Term term() {
        Term own = term;
        if (own == null || own.hasHelpers()) {
            return super.term();
        }
        return own.withEmitter((code, reading) -> {
            isInlined = true;
            own.emit(code, reading);
        });
    }

    @Override
    void emit(MethodBuilder code, Reading reading) {
        generate(code.tally());
        super.emit(code, reading);
    }

    /** Whether it is too large to be inlined. */
    boolean isLarge() {
        return term == null || term.hasHelpers();
    }

    /** Generates its class, unless its user has inlined it. */
    void finish(CodeTally tally) {
        if (!isInlined) {
            generate(tally);
        }
        term = null;
    }

    Evaluator evaluator() {
        return Objects.requireNonNull(evaluator, "the formula has no code of its own");
    }
}
