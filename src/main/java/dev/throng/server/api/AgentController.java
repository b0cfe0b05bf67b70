package dev.throng.server.api;

import static dev.throng.server.loop.LiveWorld.await;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.Inspection;
import dev.throng.engine.world.World;
import dev.throng.server.api.WorldController.TaskList;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.web.Problem;
import dev.throng.server.web.Query;
import dev.throng.server.worlds.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Reads agents. {@link CommandController} changes them. */
@RestController
@RequestMapping(path = "/api/v1/worlds/{world}/agents", produces = MediaType.APPLICATION_JSON_VALUE)
class AgentController {
    private static final Property<String> TEAM = Property.optional("team", Types.TEXT, "Only this team.");
    private static final Property<String> ARCHETYPE =
            Property.optional("archetype", Types.NAME, "Only this archetype.");
    private static final Property<Long> AFTER =
            Property.of("after", Types.whole(0, Long.MAX_VALUE), "0", "Only ids above this: the last page's next.");
    private static final Property<Integer> LIMIT =
            Property.of("limit", Types.integer(1, WorldController.LARGEST_PAGE), "100", "The most agents to give.");
    private static final Property<Integer> EVENT_LIMIT = Property.of(
            "limit", Types.integer(1, WorldController.LARGEST_PAGE), "100", "How many of the latest to give.");
    private static final int AGENTS_AT_A_TIME = 256;
    private static final int BYTES_PER_AGENT = 600;
    private static final int BYTES_PER_VARIABLE = 100;

    static final Shape LIST_QUERY = Shape.of(TEAM, ARCHETYPE, AFTER, LIMIT);

    static final Shape EVENTS_QUERY = Shape.of(WorldController.AFTER, EVENT_LIMIT);

    private final Worlds worlds;

    /** {@code next} is null on the last page. */
    record AgentPage(
            long tick, List<AgentView> agents, @Nullable Long next) {}

    AgentController(Worlds worlds) {
        this.worlds = worlds;
    }

    static <T> T found(@Nullable T view, long id) {
        if (view == null) {
            throw Problem.notFound("there is no agent " + id);
        }
        return view;
    }

    @GetMapping
    AgentPage listAgents(@PathVariable String world, Query query, Reservation memory) {
        LiveWorld live = worlds.get(world);
        Fields filter = query.read(LIST_QUERY);
        int limit = filter.get(LIMIT);
        return await(live.read(state -> {
            List<AgentView> agents = list(state, filter, limit + 1, memory);
            return agents.size() > limit
                    ? new AgentPage(
                            state.tick(),
                            agents.subList(0, limit),
                            agents.get(limit - 1).id())
                    : new AgentPage(state.tick(), agents, null);
        }));
    }

    /** Reserves as it goes, since agents differ much in size. */
    private static List<AgentView> list(World world, Fields filter, int limit, Reservation memory) {
        List<AgentView> agents = new ArrayList<>();
        List<AgentView> more;
        do {
            long after = agents.isEmpty()
                    ? filter.get(AFTER)
                    : agents.get(agents.size() - 1).id();
            int count = Math.min(AGENTS_AT_A_TIME, limit - agents.size());
            more = world.query().agents(filter.find(TEAM), filter.find(ARCHETYPE), after, count);
            long variables = more.stream()
                    .mapToLong(
                            agent -> Objects.requireNonNull(agent.blackboard()).size())
                    .sum();
            memory.require(memory.bytes() + (long) BYTES_PER_AGENT * more.size() + BYTES_PER_VARIABLE * variables);
            agents.addAll(more);
        } while (more.size() == AGENTS_AT_A_TIME && agents.size() < limit);
        return agents;
    }

    @GetMapping("/{id}")
    AgentView getAgent(@PathVariable String world, @PathVariable String id) {
        return read(world, id, (state, agent) -> found(state.query().agent(agent), agent));
    }

    @GetMapping("/{id}/tree")
    NodeView getTree(@PathVariable String world, @PathVariable String id) {
        return read(world, id, (state, agent) -> {
            NodeView tree = state.query().tree(agent);
            if (tree == null) {
                throw Problem.notFound("agent " + agent + " has no tree");
            }
            return tree;
        });
    }

    @GetMapping("/{id}/inspection")
    Inspection inspectAgent(@PathVariable String world, @PathVariable String id) {
        return read(world, id, (state, agent) -> found(state.query().inspect(agent), agent));
    }

    @GetMapping("/{id}/tasks")
    TaskList listAgentTasks(@PathVariable String world, @PathVariable String id) {
        return read(
                world,
                id,
                (state, agent) -> new TaskList(
                        state.tick(), found(state.query().inspect(agent), agent).tasks()));
    }

    /** An agent's events outlive it, so no id is a 404. */
    @GetMapping("/{id}/events")
    EventPage listAgentEvents(@PathVariable String world, @PathVariable String id, Query query, Reservation memory) {
        LiveWorld live = worlds.get(world);
        long agent = Segments.agent(id);
        Fields page = query.read(EVENTS_QUERY);
        memory.await(WorldController.BYTES_PER_ITEM * page.get(EVENT_LIMIT));
        return await(live.read(
                state -> state.events().latestOf(agent, page.get(WorldController.AFTER), page.get(EVENT_LIMIT))));
    }

    private <T> T read(String world, String id, BiFunction<World, Long, T> reader) {
        LiveWorld live = worlds.get(world);
        long agent = Segments.agent(id);
        return await(live.read(state -> {
            found(state.query().position(agent), agent);
            return reader.apply(state, agent);
        }));
    }
}
