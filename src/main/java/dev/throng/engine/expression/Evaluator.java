package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.bytecode.ClassBuilder;
import dev.throng.engine.bytecode.CodeTally;
import dev.throng.engine.bytecode.Methods;
import dev.throng.engine.value.Datum;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/**
 * The generated code of a term. It overrides the readings that the term's type has. The others are converted from the
 * value, for a term whose type is known only when it runs.
 */
abstract class Evaluator {
    static Evaluator generate(Term term, CodeTally tally) {
        ClassBuilder<Evaluator> builder = new ClassBuilder<>(MethodHandles.lookup(), Evaluator.class, tally);
        for (Reading reading : Reading.of(term.type())) {
            term.emit(builder.override(methodOf(reading)), reading).finish();
        }
        return builder.instantiate();
    }

    static Method methodOf(Reading reading) {
        return Methods.find(Evaluator.class, reading.accessor);
    }

    boolean isTrue(Agent agent) {
        return Conversions.isTrue(value(agent));
    }

    boolean isFalse(Agent agent) {
        return Conversions.isFalse(value(agent));
    }

    double number(Agent agent) {
        return Conversions.numberOf(value(agent));
    }

    long agent(Agent agent) {
        return Conversions.agentOf(value(agent), agent);
    }

    boolean point(Agent agent) {
        return Conversions.pointOf(value(agent), agent, agent.point());
    }

    abstract Datum value(Agent agent);
}
