package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.bytecode.ClassBuilder;
import dev.throng.engine.bytecode.Methods;
import dev.throng.engine.value.Datum;
import java.lang.invoke.MethodHandles;

/** The generated code of one reading of a term. It overrides the one method whose result that reading has. */
abstract class Evaluator {
    static Evaluator generate(Term term, Reading reading) {
        ClassBuilder<Evaluator> builder = new ClassBuilder<>(MethodHandles.lookup(), Evaluator.class);
        String method = reading.result == boolean.class ? "test" : reading.accessor;
        term.emit(builder.override(Methods.find(Evaluator.class, method)), reading)
                .finish();
        return builder.instantiate();
    }

    boolean test(Agent agent) {
        throw new UnsupportedOperationException();
    }

    double number(Agent agent) {
        throw new UnsupportedOperationException();
    }

    long agent(Agent agent) {
        throw new UnsupportedOperationException();
    }

    Datum value(Agent agent) {
        throw new UnsupportedOperationException();
    }
}
