package dev.throng.engine.expression;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Sleep;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A checked part of a formula, which writes its own bytecode into a method whose argument is the {@link Agent}.
 *
 * @param size how many terms it writes into that method, itself included
 * @param classSize how many it writes into the class, with those in helper methods
 * @param leaf the expression that it only reads, such as a variable or a literal
 * @param words all that it can be, for a string that is one of a few words; else empty
 */
record Term(
        ValueType type,
        int size,
        int classSize,
        Emitter emitter,
        @Nullable Expression leaf,
        List<Datum.Text> words) {

    /** A larger term gets a method of its own. The JIT gives up on a method of 8,000 bytes, and a term has up to 70. */
    static final int LARGEST_INLINE = 32;

    /** A larger term gets a class of its own. Few large classes load much faster than many small ones. */
    private static final int LARGEST_IN_CLASS = 1_000;

    interface Emitter {
        /** Writes code that evaluates the term and pushes the result. */
        void emit(MethodBuilder code, Reading reading);
    }

    static Term of(Expression leaf) {
        List<Datum.Text> words = leaf instanceof Words few ? few.words() : List.of();
        return new Term(leaf.type(), 1, 1, leaf::emit, leaf, words);
    }

    static Term of(Datum literal) {
        return of(Constant.of(literal));
    }

    static Term of(double literal) {
        return of(Constant.of(literal));
    }

    /** A term whose emitter writes each of its operands once. */
    static Term of(ValueType type, List<Term> operands, Emitter emitter) {
        int size = 1;
        int classSize = 1;
        for (Term operand : operands) {
            size += operand.size;
            classSize += operand.classSize;
        }
        Term term = new Term(type, size, classSize, emitter, null, List.of());
        if (classSize > LARGEST_IN_CLASS) {
            return of(term.toExpression());
        }
        return size <= LARGEST_INLINE ? term : term.inHelper();
    }

    /** The same, for code that always gives one reading. The others are converted from that. */
    static Term of(ValueType type, List<Term> operands, Reading given, Consumer<MethodBuilder> emitter) {
        return of(type, operands, (code, wanted) -> {
            emitter.accept(code);
            given.convert(code, wanted);
        });
    }

    MethodBuilder emit(MethodBuilder code, Reading reading) {
        emitter.emit(code, reading);
        return code;
    }

    /** Its value if it is the same for every agent and tick, else null. */
    @Nullable
    Datum constant() {
        return leaf == null ? null : leaf.constant();
    }

    /** Read as another type, which is checked when it runs. */
    Term cast(ValueType wanted) {
        return of(
                wanted,
                List.of(this),
                Reading.VALUE,
                code -> emit(code, Reading.VALUE)
                        .pushEnum(wanted)
                        .pushArgument()
                        .call(Conversions.class, "cast"));
    }

    /** For a term that can change without waking the agent. Evaluating it keeps the agent awake. */
    Term unsteady() {
        Term awake = of(type, List.of(this), (code, reading) -> {
            code.pushArgument().call(Agent.class, "sleep").call(Sleep.class, "forgo");
            emit(code, reading);
        });
        return awake.withWords(words);
    }

    Term withWords(List<Datum.Text> few) {
        return new Term(type, size, classSize, emitter, leaf, few);
    }

    Term withEmitter(Emitter other) {
        return new Term(type, size, classSize, other, leaf, words);
    }

    boolean hasHelpers() {
        return classSize > size;
    }

    Expression toExpression() {
        return leaf != null ? leaf : new CompiledExpression(this);
    }

    private Term inHelper() {
        Emitter call = (code, reading) -> code.callHelper(
                List.of(emitter, reading), Evaluator.methodOf(reading), helper -> emit(helper, reading));
        return new Term(type, 1, classSize, call, null, words);
    }
}
