package dev.throng.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.agent.EvaluationException;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.state.Clock;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.HeapLimit;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Plays a scenario's steps on a world, up to the first expectation that is not met. */
public final class ScenarioPlayer {
    /** {@code details} shows the agents concerned and the last events. */
    public record Failure(Fault fault, String details) {}

    /** Writes an agent as the API does, and also the fields that the API leaves out at their defaults. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public JsonInclude.Value findPropertyInclusion(MapperConfig<?> config, Annotated annotated) {
                    return annotated instanceof AnnotatedMember member && member.getDeclaringClass() == AgentView.class
                            ? JsonInclude.Value.empty()
                            : super.findPropertyInclusion(config, annotated);
                }
            })
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private final World world;
    private final ArchetypeLibrary library;

    private final EventHistory events;
    private final List<Fault> warnings = new ArrayList<>();
    private boolean isSending;

    /** {@code library} has what the steps spawn. */
    public ScenarioPlayer(World world, ArchetypeLibrary library) {
        this.world = world;
        this.library = library;

        events = new EventHistory(world.events());
    }

    /**
     * Null if every expectation is met. A world that outgrows the heap fails too.
     *
     * @throws InvalidDocumentException for the faults that only playing shows, such as an agent that never existed
     */
    public @Nullable Failure play(Scenario scenario) {
        for (Step step : scenario.steps()) {
            Failure failure;
            try {
                failure = play(step);
            } catch (StoppedException tooLarge) {
                return new Failure(
                        new Fault(step.place(), String.valueOf(tooLarge.getMessage())),
                        FailureDetails.of(world, List.of()));
            }
            if (failure != null) {
                return failure;
            }
            isSending = step instanceof Step.Send;
        }
        return null;
    }

    /** What probably did not go as the author meant, so far. */
    public List<Fault> warnings() {
        return List.copyOf(warnings);
    }

    private @Nullable Failure play(Step step) {
        if (step instanceof Step.Advance advance) {
            events.beginAction();
            runUntil(advance.seconds(), () -> false);
            return null;
        } else if (step instanceof Step.Send send) {
            send(send);
            return null;
        }
        return step instanceof Step.OfAgent expectation ? check(expectation) : check((Step.OfEvent) step);
    }

    private void send(Step.Send send) {
        if (!isSending) {
            events.beginAction();
        }
        Value written = send.written();
        if (send.command() instanceof SpawnCommand spawn) {
            if (library.find(spawn.archetype()) == null) {
                throw new InvalidDocumentException(
                        written.place(), Spelling.unknown("archetype", spawn.archetype(), library.names()));
            }
            world.installFor(spawn.archetype(), library)
                    .ifPresent(install -> HeapLimit.DEFAULT.apply(world, install, library));
        }
        Outcome outcome = HeapLimit.DEFAULT.apply(world, send.command(), library);
        events.catchUp();
        if (outcome instanceof Outcome.Refused refused) {
            throw refused.faults().isEmpty()
                    ? new InvalidDocumentException(written.place(), refused.message())
                    : new InvalidDocumentException(located(refused.faults(), written));
        }
        warnings.addAll(located(((Outcome.Done) outcome).warnings(), written));
    }

    private static List<Fault> located(List<Fault> faults, Value command) {
        return faults.stream().map(fault -> fault.within(command)).toList();
    }

    private @Nullable Failure check(Step.OfAgent step) {
        runUntil(step.seconds(), () -> (objection(step) == null) != step.throughout());
        requireSpawned(step.agent(), step.place());
        String objection = objection(step);
        if (objection == null) {
            return null;
        }
        String wanted = Stream.of(
                        step.that() == null
                                ? null
                                : JsonPattern.spell(step.that().value()),
                        step.has())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" and "));
        String time = period(step.throughout(), step.seconds());
        return failure(
                step.place(),
                "expected of agent " + step.agent() + time + ": " + wanted,
                objection,
                List.of(step.agent()));
    }

    /** Why the expectation does not hold now, or null if it does. */
    private @Nullable String objection(Step.OfAgent step) {
        AgentView agent = world.query().agent(step.agent());
        if (agent == null) {
            return "it has despawned";
        }
        JsonPattern has = step.has();
        if (has != null) {
            ObjectNode json = JSON.valueToTree(agent);
            has.fields().entries().forEach((key, value) -> {
                if (!json.has(Spelling.keyword(key))) {
                    throw new InvalidDocumentException(
                            value.place(), Spelling.unknown("key", key, json.propertyNames()));
                }
            });
            if (!has.matches(json)) {
                return "it has " + has.counterpartIn(json);
            }
        }
        Formula that = step.that();
        try {
            return that == null || Datum.TRUE.equals(world.query().evaluate(agent.id(), that, Limits.DEFAULT))
                    ? null
                    : FailureDetails.variablesIn(JsonPattern.spell(that.value()), agent, world);
        } catch (EvaluationException e) {
            return "it has no value: " + e.getMessage();
        }
    }

    private @Nullable Failure check(Step.OfEvent step) {
        JsonPattern pattern = step.pattern();
        EventHistory.Search search = events.search(pattern, step.seconds() == null, step.place());
        double seconds = Objects.requireNonNullElse(step.seconds(), 0.0);
        runUntil(seconds, () -> search.find() != null);
        Event found = search.find();
        List<Long> concerned = new ArrayList<>();
        if (found != null) {
            concerned.add(found.agent());
        }
        for (String key : List.of("agent", "source")) {
            Long id = pattern.id(key);
            if (id != null && found == null && pattern.type() != EventType.SPAWNED) {
                requireSpawned(id, step.place());
                concerned.add(id);
            }
        }
        warnings.addAll(pattern.checkKeys());
        if (found != null && step.wanted()) {
            events.consume(found);
        }
        if ((found != null) == step.wanted()) {
            return null;
        }
        return failure(
                step.place(),
                "expected " + (step.wanted() ? "an event " : "no event ") + pattern + period(!step.wanted(), seconds),
                found == null ? "there was none" : "there was " + found.toJson(),
                concerned);
    }

    /** Asks before the first tick and after each. */
    private void runUntil(double seconds, BooleanSupplier isOver) {
        long ticks = new Clock(world.tickRate(), 0, 0).ticksIn(seconds);
        for (long tick = 0; tick < ticks && !isOver.getAsBoolean(); tick++) {
            if (tick == 0) {
                events.beginAction();
            }
            HeapLimit.DEFAULT.tick(world);
            events.catchUpWithTick();
        }
    }

    private void requireSpawned(long agent, Place place) {
        long last = events.lastSpawned();
        if (agent < 1 || agent > last) {
            throw new InvalidDocumentException(
                    place,
                    "there is no agent " + agent + ": "
                            + (last == 0 ? "none has spawned" : "ids count from 1, and the last to spawn was " + last));
        }
    }

    private Failure failure(Place place, String expected, String found, List<Long> agents) {
        String now =
                String.format(Locale.ROOT, "%.2f s (tick %d)", (double) world.tick() / world.tickRate(), world.tick());
        return new Failure(
                new Fault(place, expected + "; but at " + now + " " + found), FailureDetails.of(world, agents));
    }

    private static String period(boolean throughout, double seconds) {
        return seconds == 0 ? "" : (throughout ? " for " : " within ") + Types.spell(seconds) + " s";
    }
}
