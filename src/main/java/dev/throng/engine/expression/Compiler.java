package dev.throng.engine.expression;

import dev.throng.engine.document.Faults;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.expression.ParseException;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.ast.CompoundExpression;
import org.springframework.expression.spel.ast.Elvis;
import org.springframework.expression.spel.ast.Indexer;
import org.springframework.expression.spel.ast.InlineList;
import org.springframework.expression.spel.ast.Literal;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.Operator;
import org.springframework.expression.spel.ast.OperatorNot;
import org.springframework.expression.spel.ast.OperatorPower;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;
import org.springframework.expression.spel.ast.Ternary;
import org.springframework.expression.spel.standard.SpelExpressionParser;

/**
 * Compiles what an author wrote into an {@link Expression}. SpEL only parses the text: the syntax listed here is
 * translated, anything else is refused, and SpEL never evaluates.
 */
final class Compiler {
    private static final String TEXT_HINT = " (text needs quotes of its own, as in \"'some text'\")";
    private static final SpelExpressionParser PARSER = new SpelExpressionParser();

    private final Function<String, Expression> variables;
    private final BuiltIns builtIns;
    private final Faults faults;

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
            faults.error(value.place(), "the expression is nested too deeply");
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
                : parse(scalar, wanted);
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

    private Expression parse(Value.Scalar scalar, ValueType wanted) {
        String text = scalar.text();
        if (text.isBlank()) {
            throw new CompileException("the expression is empty; for empty text write \"''\"");
        }
        boolean mayBeText = wanted == ValueType.ANY || wanted == ValueType.STRING;
        ExpressionText respelt = new ExpressionText(text);
        SpelNode root = syntaxOf(text, respelt, mayBeText ? TEXT_HINT : "");
        try {
            return translate(root, respelt);
        } catch (CompileException mistake) {
            throw mayBeText && root instanceof PropertyOrFieldReference
                    ? new CompileException(mistake.getMessage() + TEXT_HINT)
                    : mistake;
        }
    }

    private static SpelNode syntaxOf(String text, ExpressionText respelt, String hint) {
        try {
            return PARSER.parseRaw(respelt.spel()).getAST();
        } catch (ParseException | IllegalStateException | IllegalArgumentException e) {
            String where = e instanceof ParseException parse && parse.getPosition() >= 0
                    ? " at character " + (respelt.writtenPosition(parse.getPosition()) + 1)
                    : "";
            String cause =
                    e instanceof ParseException parse ? parse.getSimpleMessage() : String.valueOf(e.getMessage());
            throw new CompileException("cannot read the expression " + Spelling.quote(text) + where + ": "
                    + cause.replaceFirst("^EL\\d+E: ", "") + hint);
        }
    }

    private Expression translate(SpelNode node, ExpressionText text) {
        if (DeathTests.matches(node)) {
            builtIns.noteDeathTest();
        }
        if (node instanceof Literal literal) {
            return literal(literal.getLiteralValue().getValue());
        } else if (node instanceof PropertyOrFieldReference variable) {
            return variables.apply(variable.getName());
        } else if (node instanceof CompoundExpression) {
            return chain(node, text);
        } else if (node instanceof MethodReference function) {
            builtIns.noteCall(function.getName());
            return Functions.call(function.getName(), children(node, text));
        } else if (node instanceof OperatorPower) {
            return raise(node.getChild(0), node, text);
        } else if (node instanceof Operator operator) {
            return operate(operator.getOperatorName(), children(node, text));
        } else if (node instanceof OperatorNot) {
            return new Logic.Not(Operators.as(
                    ValueType.BOOL, child(node, 0, text), "what follows 'not' (use brackets round a comparison)"));
        } else if (node instanceof Ternary) {
            return Operators.choose(child(node, 0, text), child(node, 1, text), child(node, 2, text));
        } else if (node instanceof Elvis) {
            return Operators.orElse(child(node, 0, text), child(node, 1, text));
        } else if (node instanceof InlineList) {
            return Operators.list(children(node, text));
        }
        throw notAllowed(node.toStringAST());
    }

    /** SpEL binds a sign before {@code ^}. Arithmetic binds it after, unless it stands in brackets. */
    private Expression raise(SpelNode base, SpelNode power, ExpressionText text) {
        if (base instanceof Operator sign
                && sign.getChildCount() == 1
                && !text.closesBracket(sign.getStartPosition(), power.getStartPosition())) {
            return operate(sign.getOperatorName(), List.of(raise(sign.getChild(0), power, text)));
        }
        return operate("^", List.of(translate(base, text), child(power, 1, text)));
    }

    private static Expression literal(@Nullable Object value) {
        if (value instanceof Number number) {
            if (Math.abs(number.doubleValue()) > Types.LARGEST) {
                throw new CompileException("a number may be at most " + Types.spell(Types.LARGEST));
            }
            return Constant.of(number.doubleValue());
        }
        if (value instanceof Boolean truth) {
            return Constant.of(Datum.of(truth));
        }
        return Constant.of(value instanceof String text ? new Datum.Text(text) : Datum.NULL);
    }

    private Expression chain(SpelNode node, ExpressionText text) {
        Expression result = child(node, 0, text);
        for (int i = 1; i < node.getChildCount(); i++) {
            SpelNode link = node.getChild(i);
            if (link instanceof PropertyOrFieldReference component) {
                result = Vectors.component(result, component.getName());
            } else if (link instanceof Indexer) {
                result = Operators.element(result, child(link, 0, text));
            } else {
                throw notAllowed(link.toStringAST());
            }
        }
        return result;
    }

    private static Expression operate(String symbol, List<Expression> operands) {
        Expression left = operands.get(0);
        if (operands.size() == 1) {
            return switch (symbol) {
                case "-" -> Operators.negate(left);
                case "+" -> Operators.as(ValueType.NUMBER, left, "what follows '+'");
                default -> throw notAllowed(symbol);
            };
        }
        Expression right = operands.get(1);
        return switch (symbol) {
            case "and" -> new Logic.And(bool(left, symbol), bool(right, symbol));
            case "or" -> Logic.or(bool(left, symbol), bool(right, symbol));
            case "==" -> Operators.equal(left, right);
            case "!=" -> new Logic.Not(Operators.equal(left, right));
            case "<" -> Operators.compare(symbol, left, Comparison.BELOW, right);
            case "<=" -> Operators.compare(symbol, left, Comparison.BELOW | Comparison.EQUAL, right);
            case ">" -> Operators.compare(symbol, left, Comparison.ABOVE, right);
            case ">=" -> Operators.compare(symbol, left, Comparison.ABOVE | Comparison.EQUAL, right);
            case "+" -> Operators.add(left, right);
            case "-" -> Operators.subtract(left, right);
            case "*" -> Operators.multiply(left, right);
            case "/" -> Operators.divide(left, right);
            case "%", "^" -> Operators.arithmetic(symbol.charAt(0), left, right);
            default -> throw notAllowed(symbol);
        };
    }

    private static Expression bool(Expression operand, String symbol) {
        return Operators.as(ValueType.BOOL, operand, "each side of '" + symbol + "'");
    }

    private Expression child(SpelNode node, int index, ExpressionText text) {
        return translate(node.getChild(index), text);
    }

    private List<Expression> children(SpelNode node, ExpressionText text) {
        return IntStream.range(0, node.getChildCount())
                .mapToObj(i -> child(node, i, text))
                .toList();
    }

    private static CompileException notAllowed(String syntax) {
        String hint = syntax.contains("=") ? "; to compare, write ==" : "";
        return new CompileException(Spelling.quote(syntax) + " is not allowed in an expression" + hint);
    }
}
