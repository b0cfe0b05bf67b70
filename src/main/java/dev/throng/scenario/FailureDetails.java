package dev.throng.scenario;

import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Status;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** What a designer needs to see why an expectation was missed. */
final class FailureDetails {
    private static final int LAST_EVENTS = 10;
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}0-9_]*");

    private FailureDetails() {}

    /** Such as "ai_hp is 70", for each variable that an expression names. */
    static String variablesIn(String expression, AgentView agent, World world) {
        Map<String, Datum> values = new HashMap<>(Objects.requireNonNull(agent.blackboard()));
        values.putAll(Objects.requireNonNull(world.query().inspect(agent.id())).variables());
        String named = WORD.matcher(expression)
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(values::containsKey)
                .map(name ->
                        name + " is " + Objects.requireNonNull(values.get(name)).toJson())
                .collect(Collectors.joining(", "));
        return named.isEmpty() ? "it is not so" : named;
    }

    /** Where none of these agents has a tree, as when a player should have been hit, the first that has one is shown too. */
    static String of(World world, List<Long> concerned) {
        Set<Long> shown = new LinkedHashSet<>(concerned);
        if (shown.stream().allMatch(id -> world.query().tree(id) == null)) {
            LongStream.of(world.query().ids())
                    .filter(id -> world.query().tree(id) != null)
                    .findFirst()
                    .ifPresent(shown::add);
        }
        List<String> lines = new ArrayList<>();
        shown.forEach(id -> addAgent(world, id, lines));
        List<Event> events = world.events().after(0, EventLog.CAPACITY).events().stream()
                .filter(event -> concerned.isEmpty()
                        || shown.contains(event.agent())
                        || shown.contains(event.toJson().path("source").asLong(0)))
                .toList();
        lines.add(events.isEmpty() ? "no events" : "last events:");
        for (Event event : events.subList(Math.max(0, events.size() - LAST_EVENTS), events.size())) {
            lines.add("  tick " + event.tick() + ": " + event.type().word() + " "
                    + event.toJson().without(List.of("seq", "tick", "type")));
        }
        return String.join("\n", lines);
    }

    private static void addAgent(World world, long id, List<String> lines) {
        AgentView agent = world.query().agent(id);
        if (agent == null) {
            return;
        }
        lines.add(String.format(
                Locale.ROOT,
                "agent %d, %s of team %s, at (%.2f, %.2f%s) with %s of %s hp%s",
                id,
                agent.archetype(),
                agent.team(),
                agent.position().x(),
                agent.position().y(),
                agent.position().z() == null
                        ? ""
                        : String.format(Locale.ROOT, ", %.2f", agent.position().z()),
                Types.spell(agent.hp()),
                Types.spell(agent.maxHp()),
                agent.state() == null ? "" : ", in state " + agent.state()));
        NodeView root = world.query().tree(id);
        if (root != null) {
            addNode(root, 1, lines);
        }
    }

    /** What lies below a node that has not run is left out. */
    private static void addNode(NodeView node, int depth, List<String> lines) {
        lines.add("  ".repeat(depth)
                + node.type()
                + (node.name() == null ? "" : " " + Spelling.quote(node.name()))
                + (node.detail() == null ? "" : ": " + node.detail())
                + "  [" + Spelling.keyword(node.status().name()) + "]");
        if (node.status() != Status.FRESH) {
            node.children().forEach(child -> addNode(child, depth + 1, lines));
        }
    }
}
