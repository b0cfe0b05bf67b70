package dev.throng.engine.expression;

import static dev.throng.engine.expression.ValueType.AGENT;
import static dev.throng.engine.expression.ValueType.ANY;
import static dev.throng.engine.expression.ValueType.LIST;
import static dev.throng.engine.expression.ValueType.NUMBER;
import static dev.throng.engine.expression.ValueType.STRING;
import static dev.throng.engine.expression.ValueType.VECTOR;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.agent.Population;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.moving.Reachability;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.team.Relation;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every function that an expression can call. */
public final class Functions {
    /** A function of so many arguments. {@code build} gets them checked against {@code parameters}. */
    public record Signature(
            String name, List<ValueType> parameters, String meaning, Function<List<Expression>, Expression> build) {}

    private interface AgentMeasure {
        double of(Population population, long ref);
    }

    private static final String FACING = "facing";
    private static final String VELOCITY = "velocity";
    private static final List<Relation> RELATIONS = List.of(Relation.values());

    /**
     * Those that read only their arguments, the level, and the place, health or team of an agent that they are given.
     * {@code reachable} also reads which part of the level the agent is in, and a glide never leaves that.
     */
    private static final Set<String> STEADY = Set.of(
            ("abs sign floor ceil round sqrt sin cos min max clamp lerp vec length angle distance dot normalize direction"
                            + " rotate position in_region line_of_sight reachable"
                            + " hp max_hp id alive team archetype size contains")
                    .split(" "));

    public static final List<Signature> ALL = List.of(
            unary("abs", "The number without its sign.", Math::abs),
            unary("sign", "-1, 0 or 1.", Math::signum),
            unary("floor", "Rounded down.", Math::floor),
            unary("ceil", "Rounded up.", Math::ceil),
            unary("round", "Rounded to the nearest whole number, halves up.", number -> Math.floor(number + 0.5)),
            unary("sqrt", "The square root.", Functions::squareRoot),
            unary("sin", "The sine of an angle in radians.", StrictMath::sin),
            unary("cos", "The cosine of an angle in radians.", StrictMath::cos),
            binary("min", "The smaller number.", Math::min),
            binary("max", "The larger number.", Math::max),
            new Signature(
                    "clamp",
                    List.of(NUMBER, NUMBER, NUMBER),
                    "The first number, held between the other two.",
                    args -> call("min", List.of(call("max", args.subList(0, 2)), args.get(2)))),
            new Signature(
                    "lerp",
                    List.of(NUMBER, NUMBER, NUMBER),
                    "From the first number to the second, by a fraction.",
                    args -> Computed.number(agent -> {
                        double from = args.get(0).number(agent);
                        return from
                                + (args.get(1).number(agent) - from)
                                        * args.get(2).number(agent);
                    })),
            new Signature(
                    "random",
                    List.of(),
                    "From 0 up to 1, drawn from the agent's own stream.",
                    args -> Computed.number(Agent::random)),
            new Signature(
                    "random",
                    List.of(NUMBER, NUMBER),
                    "From the first number up to the second.",
                    args -> Computed.number(agent ->
                            agent.random(args.get(0).number(agent), args.get(1).number(agent)))),
            new Signature(
                    "time",
                    List.of(),
                    "The world's game time in seconds.",
                    args -> Computed.number(agent -> agent.clock().seconds(agent.now()))),
            new Signature(
                    "vec",
                    List.of(NUMBER, NUMBER),
                    "A vector from x and y.",
                    args -> Vectors.of(args.get(0), args.get(1), null)),
            new Signature(
                    "vec",
                    List.of(NUMBER, NUMBER, NUMBER),
                    "A vector with a height, which a flat world ignores.",
                    args -> Vectors.of(args.get(0), args.get(1), args.get(2))),
            new Signature("length", List.of(VECTOR), "A vector's length.", args -> Vectors.length(args.get(0))),
            new Signature(
                    "angle",
                    List.of(VECTOR),
                    "A vector's angle from +x toward +y, in radians.",
                    args -> Vectors.angle(args.get(0))),
            new Signature(
                    "distance",
                    List.of(VECTOR, VECTOR),
                    "The distance between two points.",
                    args -> Vectors.distance(args.get(0), args.get(1))),
            new Signature(
                    "dot", List.of(VECTOR, VECTOR), "The dot product.", args -> Vectors.dot(args.get(0), args.get(1))),
            new Signature(
                    "normalize",
                    List.of(VECTOR),
                    "The vector at length 1; zero stays zero.",
                    args -> Vectors.normalize(args.get(0))),
            new Signature(
                    "direction",
                    List.of(VECTOR, VECTOR),
                    "The unit vector from the first point toward the second.",
                    args -> Vectors.normalize(Vectors.between(args.get(0), args.get(1)))),
            new Signature(
                    "rotate",
                    List.of(VECTOR, NUMBER),
                    "The vector turned by an angle in radians.",
                    args -> Vectors.rotate(args.get(0), args.get(1))),
            new Signature(
                    "position", List.of(AGENT), "Where an agent is.", args -> Computed.vector(args.get(0)::point)),
            new Signature(
                    "in_region",
                    List.of(VECTOR, STRING),
                    "Whether a point is in a region of the level; false for null, or if there is no such region.",
                    args -> inRegion(args.get(0), args.get(1))),
            new Signature(
                    "line_of_sight",
                    List.of(VECTOR, VECTOR),
                    "Whether sight passes between two points or agents. With a null it is neither true nor false.",
                    args -> lineOfSight(args.get(0), args.get(1))),
            new Signature(
                    "reachable",
                    List.of(VECTOR),
                    "Whether this agent has a way to a point or an agent, or to right beside one where its body does not fit. It searches no path. With a null it is neither true nor false.",
                    args -> reachable(args.get(0))),
            ofAgent(
                    FACING,
                    "Where an agent looked at the end of the last tick, in radians.",
                    (population, ref) -> population.motions().facing(ref)),
            new Signature(
                    VELOCITY,
                    List.of(AGENT),
                    "An agent's velocity at the end of the last tick.",
                    args -> velocity(args.get(0))),
            ofAgent("hp", "An agent's health.", Population::hp),
            ofAgent("max_hp", "An agent's full health.", Population::maxHp),
            ofAgent("id", "An agent's id.", (population, ref) -> (double) Refs.id(ref)),
            new Signature(
                    "alive",
                    List.of(AGENT),
                    "Whether an agent exists and is not dead; false for null.",
                    args -> Computed.bool(
                            agent -> agent.population().isAlive(args.get(0).agent(agent)))),
            textOfAgent(
                    "team",
                    "An agent's team.",
                    (population, ref) -> population.teams().name(population.team(ref))),
            new Signature(
                    "relation",
                    List.of(AGENT, AGENT),
                    "How two agents stand to each other: `hostile`, `neutral` or `ally`.",
                    args -> relation(args.get(0), args.get(1))),
            new Signature(
                    "has_effect",
                    List.of(AGENT, STRING),
                    "Whether an agent has a status effect; false for null.",
                    args -> hasEffect(args.get(0), args.get(1))),
            textOfAgent(
                    "archetype",
                    "An agent's archetype.",
                    (population, ref) -> new Datum.Text(population.type(ref).name())),
            new Signature(
                    "size",
                    List.of(LIST),
                    "The number of items in a list.",
                    args -> Computed.number(agent -> args.get(0).value(agent) instanceof Datum.Items list
                            ? list.items().size()
                            : Double.NaN)),
            new Signature(
                    "contains",
                    List.of(LIST, ANY),
                    "Whether a list holds a value.",
                    args -> Computed.bool(agent -> args.get(0).value(agent) instanceof Datum.Items list
                            && contains(list, args.get(1).value(agent), agent))));

    private Functions() {}

    static Expression call(String name, List<Expression> arguments) {
        List<Signature> named = ALL.stream()
                .filter(each -> each.name().equals(Spelling.keyword(name)))
                .toList();
        if (named.isEmpty()) {
            throw new CompileException(Spelling.unknown(
                    "function", name, ALL.stream().map(Signature::name).toList()));
        }
        for (Signature signature : named) {
            if (signature.parameters().size() == arguments.size()) {
                return signature
                        .build()
                        .apply(IntStream.range(0, arguments.size())
                                .mapToObj(i -> Operators.as(
                                        signature.parameters().get(i),
                                        arguments.get(i),
                                        "argument " + (i + 1) + " of " + name))
                                .toList());
            }
        }
        throw new CompileException("wrong number of arguments; write "
                + named.stream().map(Functions::usage).collect(Collectors.joining(" or ")));
    }

    /** Whether a world must keep a copy of everybody's motion for it. */
    static boolean readsMotion(String name) {
        return List.of(FACING, VELOCITY).contains(Spelling.keyword(name));
    }

    /** Whether its result can change only in ways that wake the agent. */
    static boolean isSteady(String name) {
        return STEADY.contains(Spelling.keyword(name));
    }

    /** Such as {@code distance(vector, vector)}. */
    public static String usage(Signature signature) {
        return signature.parameters().stream()
                .map(ValueType::word)
                .collect(Collectors.joining(", ", signature.name() + "(", ")"));
    }

    private static Signature unary(String name, String meaning, DoubleUnaryOperator operator) {
        return new Signature(name, List.of(NUMBER), meaning, args -> {
            Expression operand = args.get(0);
            return Computed.number(agent -> operator.applyAsDouble(operand.number(agent)));
        });
    }

    private static Signature binary(String name, String meaning, DoubleBinaryOperator operator) {
        return new Signature(name, List.of(NUMBER, NUMBER), meaning, args -> {
            Expression left = args.get(0);
            Expression right = args.get(1);
            return Computed.number(agent -> operator.applyAsDouble(left.number(agent), right.number(agent)));
        });
    }

    private static Signature ofAgent(String name, String meaning, AgentMeasure measure) {
        return new Signature(name, List.of(AGENT), meaning, args -> {
            Expression who = args.get(0);
            return Computed.number(agent -> {
                long other = who.agent(agent);
                return other == Refs.NONE ? Double.NaN : measure.of(agent.population(), other);
            });
        });
    }

    private static Signature textOfAgent(String name, String meaning, BiFunction<Population, Long, Datum> text) {
        return new Signature(
                name,
                List.of(AGENT),
                meaning,
                args -> Computed.boxed(STRING, agent -> {
                    long other = args.get(0).agent(agent);
                    return other == Refs.NONE ? Datum.NULL : text.apply(agent.population(), other);
                }));
    }

    private static double squareRoot(double number) {
        if (number < 0) {
            throw new EvaluationException("the square root of a negative number");
        }
        return Math.sqrt(number);
    }

    private static Expression inRegion(Expression place, Expression region) {
        return Computed.bool(agent -> {
            Point point = agent.point();
            if (!(region.value(agent) instanceof Datum.Text name) || !place.point(agent, point)) {
                return false;
            }
            Level level = agent.environment().level();
            for (int number = 0; number < level.regions().size(); number++) {
                if (level.regions().get(number).name().equals(name.value())) {
                    return level.isInRegion(number, point.x, point.y, point.zOr(agent.z()));
                }
            }
            return false;
        });
    }

    private static Expression lineOfSight(Expression from, Expression to) {
        return Computed.optionalBool((agent, wanted) -> {
            Point point = agent.point();
            if (!from.place(agent, point)) {
                return false;
            }
            double x = point.x;
            double y = point.y;
            double z = point.z;
            return to.place(agent, point) && agent.wouldSee(x, y, z, point.x, point.y, point.z) == wanted;
        });
    }

    private static Expression reachable(Expression goal) {
        return Computed.optionalBool((agent, wanted) -> {
            Point point = agent.point();
            return goal.place(agent, point) && Reachability.canReach(agent, point.x, point.y, point.z) == wanted;
        });
    }

    private static Expression relation(Expression one, Expression other) {
        return new Words(RELATIONS.stream().map(Relation::word).toList(), agent -> {
            long first = one.agent(agent);
            long second = other.agent(agent);
            return first == Refs.NONE || second == Refs.NONE
                    ? -1
                    : RELATIONS.indexOf(agent.environment().relation(first, second));
        });
    }

    private static Expression velocity(Expression who) {
        return Computed.vector((agent, out) -> {
            long other = who.agent(agent);
            if (other != Refs.NONE) {
                agent.population().motions().velocity(other, out);
            }
            return other != Refs.NONE;
        });
    }

    private static Expression hasEffect(Expression who, Expression name) {
        return Computed.bool(agent -> {
            long other = who.agent(agent);
            return agent.population().isAlive(other)
                    && name.value(agent) instanceof Datum.Text text
                    && agent.environment().modifiers().has(other, text.value());
        });
    }

    /** A list that came as JSON holds agents as their ids. */
    private static boolean contains(Datum.Items list, Datum value, Agent agent) {
        if (value instanceof Datum.Vector) {
            return list.items().stream().anyMatch(item -> Vectors.areEqual(item, value, agent));
        }
        return list.items().contains(value)
                || (value instanceof Datum.AgentId other && list.items().contains(new Datum.Num((double) other.id())));
    }
}
