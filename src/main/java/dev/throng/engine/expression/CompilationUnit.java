package dev.throng.engine.expression;

import dev.throng.engine.bytecode.CodeSize;
import dev.throng.engine.bytecode.CodeTally;
import dev.throng.engine.document.Limits;
import java.util.ArrayList;
import java.util.List;

/** The formulas of one archetype. It holds them to the limit on terms, and generates their code once all are checked. */
public final class CompilationUnit {
    /** Past this many terms, as in a huge stored archetype, large formulas are generated at once to free their terms. */
    private static final int MOST_WAITING = Limits.DEFAULT.expressionTerms();

    private final int limit;
    private final CodeTally tally = new CodeTally();
    private final List<CompiledExpression> waiting = new ArrayList<>();
    private long terms;

    public CompilationUnit(Limits limits) {
        this(limits.expressionTerms());
    }

    private CompilationUnit(int limit) {
        this.limit = limit;
    }

    public CodeTally tally() {
        return tally;
    }

    /** Generates what the tree's code has not inlined, so call it after that. Returns the size of both. */
    public CodeSize finish() {
        waiting.forEach(expression -> expression.finish(tally));
        waiting.clear();
        return tally.size();
    }

    /** For a formula that is compiled only to learn its type. It may use the terms that are left, but is not charged. */
    CompilationUnit trial() {
        CompilationUnit trial = new CompilationUnit(limit);
        trial.terms = terms;
        return trial;
    }

    void count(int more) {
        boolean wasPastLimit = isPastLimit();
        terms += more;
        if (isPastLimit() && !wasPastLimit) {
            throw new CompileException("the archetype's expressions are too large in all: "
                    + Limits.past(limit, "terms, with subtrees expanded", "expression-terms"));
        }
    }

    boolean isPastLimit() {
        return terms > limit;
    }

    Expression add(Term formula) {
        Expression expression = formula.toExpression();
        if (expression instanceof CompiledExpression compiled) {
            if (terms > MOST_WAITING && !isPastLimit() && compiled.isLarge()) {
                compiled.generate(tally);
            } else {
                waiting.add(compiled);
            }
        }
        return expression;
    }
}
