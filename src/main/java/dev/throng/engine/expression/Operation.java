package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.bytecode.Methods;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.Datum;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Label;

/**
 * A public static method that generated code calls for an operator or a function. Its parameters say how to read the
 * operands, which are evaluated in their order:
 *
 * <ul>
 *   <li>A {@code double} takes a number, a {@code long} an agent and a {@link Datum} a boxed value.
 *   <li>Three {@code double}s take a vector, or an agent's position. A vector is always {@link Needed}.
 *   <li>An {@link Agent} gets the cursor, and a {@link Point} receives a vector result. Such a method returns nothing,
 *       or whether there is a result.
 * </ul>
 *
 * <p>A {@code boolean} result is false when a needed operand is missing. A bool that can itself be missing is a Datum.
 */
final class Operation {
    private static final List<String> COORDINATES = List.of("x", "y", "z");
    private static final Map<Method, Operation> KNOWN = new ConcurrentHashMap<>();

    private final Method method;
    private final List<Class<?>> parameters;
    private final List<Boolean> needed;
    private final Reading result;

    private Operation(Method method) {
        this.method = method;
        parameters = List.of(method.getParameterTypes());
        needed = Stream.of(method.getParameters())
                .map(parameter -> parameter.isAnnotationPresent(Needed.class))
                .toList();
        result = parameters.contains(Point.class) ? Reading.POINT : readingOf(method.getReturnType());
    }

    static Operation of(Class<?> owner, String name) {
        return KNOWN.computeIfAbsent(Methods.find(owner, name), Operation::new);
    }

    /** The call with these operands, whose types have been checked. */
    Term call(ValueType type, Term... operands) {
        return call(type, List.of(operands));
    }

    Term call(ValueType type, List<Term> operands) {
        return Term.of(type, operands, result, code -> emit(code, operands));
    }

    private void emit(MethodBuilder code, List<Term> operands) {
        Label end = new Label();
        Deque<Class<?>> pushed = new ArrayDeque<>();
        int next = 0;
        while (pushed.size() < parameters.size()) {
            Class<?> parameter = parameters.get(pushed.size());
            if (parameter == Agent.class) {
                code.pushArgument();
                pushed.push(parameter);
            } else if (parameter == Point.class) {
                Reading.pushPoint(code);
                pushed.push(parameter);
            } else if (parameter == double.class && operands.get(next).type() != ValueType.NUMBER) {
                leaveUnless(true, operands.get(next++).emit(code, Reading.POINT), pushed, end);
                for (String coordinate : COORDINATES) {
                    Reading.pushPoint(code).getDouble(Point.class, coordinate);
                    pushed.push(parameter);
                }
            } else {
                boolean isNeeded = needed.get(pushed.size());
                Reading reading = readingOf(parameter);
                operands.get(next++).emit(code, reading);
                pushed.push(parameter);
                if (isNeeded) {
                    leaveUnless(false, reading.testMissing(code), pushed, end);
                }
            }
        }
        code.call(method);
        if (method.getReturnType() == void.class) {
            code.push(true);
        }
        code.mark(end);
    }

    /** Unless the {@code boolean} on top is {@code wanted}, drops the arguments so far and gives a missing result. */
    private void leaveUnless(boolean wanted, MethodBuilder code, Deque<Class<?>> pushed, Label end) {
        Label goOn = new Label();
        code.jumpIf(wanted, goOn);
        pushed.forEach(code::drop);
        result.pushMissing(code);
        code.jump(end).mark(goOn);
    }

    private static Reading readingOf(Class<?> javaType) {
        if (javaType == double.class) {
            return Reading.NUMBER;
        } else if (javaType == long.class) {
            return Reading.AGENT;
        }
        return javaType == boolean.class ? Reading.IS_TRUE : Reading.VALUE;
    }
}
