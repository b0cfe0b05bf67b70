package dev.throng.engine.expression;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.syntax.Infix;
import dev.throng.engine.expression.syntax.Parser;
import dev.throng.engine.expression.syntax.Syntax;
import dev.throng.engine.expression.syntax.SyntaxException;
import dev.throng.engine.value.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/** Checks what an author wrote, a literal or the {@link Syntax} of a text, and compiles it into an {@link Expression}. */
final class Compiler {
    private static final String TEXT_HINT = " (text needs quotes of its own, as in \"'some text'\")";

    /** Compiling and evaluating both recurse. The parser bounds brackets, but each + of a long sum is a level too. */
    private static final int DEEPEST = 1_000;

    private final Function<String, Expression> variables;
    private final BuiltIns builtIns;
    private final Faults faults;
    private int depth;

    /** {@code variables} throws a {@link CompileException} for a name that it does not know. */
    Compiler(Function<String, Expression> variables, BuiltIns builtIns, Faults faults) {
        this.builtIns = builtIns;
        this.variables = variables;
        this.faults = faults;
    }

    /** Compiles a value as the wanted type. After a fault, returns a stand-in so that checking can go on. */
    Expression compile(Value value, ValueType wanted) {
        try {
            return Operators.as(wanted, expression(value, wanted), "the value");
        } catch (CompileException mistake) {
            faults.error(value.place(), String.valueOf(mistake.getMessage()));
        } catch (StackOverflowError tooDeep) {
            // No single expression gets here, but inferring a variable's type compiles those that write it.
            faults.error(value.place(), "too many variables take their types from each other; declare some of them");
        }
        return new Cast(wanted, Constant.of(Datum.NULL));
    }

    private Expression expression(Value value, ValueType wanted) {
        if (value instanceof Value.Items) {
            return Operators.list(
                    Objects.requireNonNullElse(Types.list(Types.ANY).read(value, faults), List.<Value>of()).stream()
                            .map(item -> compile(item, ValueType.ANY))
                            .toList());
        }
        if (value instanceof Value.Entries) {
            return vector(value);
        }
        if (!(value instanceof Value.Scalar scalar)) {
            return Constant.of(Datum.NULL);
        }
        if (Types.parseNumber(scalar.text()) != null) {
            return Constant.of(Objects.requireNonNullElse(Types.NUMBER.read(value, faults), 0.0));
        }
        return Types.TEXT.read(value, faults) == null
                ? new Cast(ValueType.ANY, Constant.of(Datum.NULL))
                : text(scalar.text(), wanted);
    }

    private Expression vector(Value value) {
        Fields fields = Formula.VECTOR_SHAPE.read(value, faults);
        if (!fields.isComplete()) {
            return Constant.of(ValueType.VECTOR.initial());
        }
        Value z = fields.find(Formula.Z);
        return Vectors.of(
                coordinate(fields.get(Formula.X)), coordinate(fields.get(Formula.Y)), z == null ? null : coordinate(z));
    }

    private Expression coordinate(Value value) {
        if (value instanceof Value.Scalar scalar && Types.parseNumber(scalar.text()) != null) {
            return Constant.of(Objects.requireNonNullElse(Types.COORDINATE.read(value, faults), 0.0));
        }
        return compile(value, ValueType.NUMBER);
    }

    private Expression text(String text, ValueType wanted) {
        if (text.isBlank()) {
            throw new CompileException("the expression is empty; for empty text write \"''\"");
        }
        String hint = wanted == ValueType.ANY || wanted == ValueType.STRING ? TEXT_HINT : "";
        Syntax root;
        try {
            root = Parser.parse(text, builtIns.servesStoredText());
        } catch (SyntaxException mistake) {
            throw new CompileException("cannot read the expression " + Spelling.quote(text) + " at character "
                    + mistake.position() + ": " + mistake.getMessage() + hint);
        }
        try {
            return translate(root);
        } catch (CompileException mistake) {
            String where = " (at character " + mistake.position() + " of " + Spelling.quote(text) + ")";
            throw new CompileException(mistake.getMessage() + (root instanceof Syntax.Name ? hint : where));
        }
    }

    private Expression translate(Syntax node) {
        try {
            if (++depth > DEEPEST) {
                throw new CompileException(
                        String.format(Locale.ROOT, "too many operators in a row: the limit is %,d levels", DEEPEST));
            }
            if (DeathTests.matches(node)) {
                builtIns.noteDeathTest();
            }
            return build(node);
        } catch (CompileException mistake) {
            throw mistake.at(node.position());
        } finally {
            depth--;
        }
    }

    private Expression build(Syntax node) {
        if (node instanceof Syntax.Literal literal) {
            return constant(literal.value());
        } else if (node instanceof Syntax.Name variable) {
            return variables.apply(variable.name());
        } else if (node instanceof Syntax.Call call) {
            builtIns.noteCall(call.function());
            return Functions.call(call.function(), translateAll(call.arguments()));
        } else if (node instanceof Syntax.Items list) {
            return Operators.list(translateAll(list.items()));
        } else if (node instanceof Syntax.Component component) {
            return Vectors.component(translate(component.vector()), component.name());
        } else if (node instanceof Syntax.Element element) {
            return Operators.element(translate(element.list()), translate(element.index()));
        } else if (node instanceof Syntax.Unary unary) {
            return operate(unary.operator(), translate(unary.operand()));
        } else if (node instanceof Syntax.Binary binary) {
            return operate(binary.operator(), translate(binary.left()), translate(binary.right()));
        }
        Syntax.Conditional choice = (Syntax.Conditional) node;
        return Operators.choose(translate(choice.test()), translate(choice.yes()), translate(choice.no()));
    }

    private List<Expression> translateAll(List<Syntax> nodes) {
        List<Expression> translated = new ArrayList<>();
        for (Syntax node : nodes) {
            translated.add(translate(node));
        }
        return List.copyOf(translated);
    }

    private static Expression constant(Datum literal) {
        if (literal instanceof Datum.Num number && number.value() > Types.LARGEST) {
            throw new CompileException("a number may be at most " + Types.spell(Types.LARGEST));
        }
        return Constant.of(literal);
    }

    private static Expression operate(Syntax.Prefix operator, Expression operand) {
        return switch (operator) {
            case MINUS -> Operators.negate(operand);
            case PLUS -> Operators.as(ValueType.NUMBER, operand, "what follows '+'");
            case NOT ->
                new Logic.Not(
                        Operators.as(ValueType.BOOL, operand, "what follows 'not' (use brackets round a comparison)"));
        };
    }

    private static Expression operate(Infix operator, Expression left, Expression right) {
        String symbol = operator.symbol();
        return switch (operator) {
            case OR_ELSE -> Operators.orElse(left, right);
            case OR -> Logic.or(bool(left, symbol), bool(right, symbol));
            case AND -> new Logic.And(bool(left, symbol), bool(right, symbol));
            case EQUAL -> Operators.equal(left, right);
            case NOT_EQUAL -> new Logic.Not(Operators.equal(left, right));
            case LESS -> Operators.compare(symbol, left, Comparison.BELOW, right);
            case AT_MOST -> Operators.compare(symbol, left, Comparison.BELOW | Comparison.EQUAL, right);
            case GREATER -> Operators.compare(symbol, left, Comparison.ABOVE, right);
            case AT_LEAST -> Operators.compare(symbol, left, Comparison.ABOVE | Comparison.EQUAL, right);
            case ADD -> Operators.add(left, right);
            case SUBTRACT -> Operators.subtract(left, right);
            case MULTIPLY -> Operators.multiply(left, right);
            case DIVIDE -> Operators.divide(left, right);
            case REMAINDER, POWER -> Operators.arithmetic(symbol.charAt(0), left, right);
        };
    }

    private static Expression bool(Expression operand, String symbol) {
        return Operators.as(ValueType.BOOL, operand, "each side of '" + symbol + "'");
    }
}
