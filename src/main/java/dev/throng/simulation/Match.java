package dev.throng.simulation;

import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventPage;
import dev.throng.engine.event.EventType;
import dev.throng.engine.team.Relation;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.world.HeapLimit;
import dev.throng.engine.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Plays one seed until no living teams are hostile or time is up, and keeps score from the world's events. */
final class Match {
    private final World world;
    private final Map<Long, Fighter> fighters = new HashMap<>();
    private final Score score = new Score();
    private NavigableMap<String, Integer> living = new TreeMap<>();
    private long lastEvent;
    private boolean isContested;

    /** A run, and what it adds to the totals. */
    record Result(Run run, Score score) {}

    private static final class Fighter {
        final Score.Kind kind;
        double hp;

        Fighter(Score.Kind kind, double hp) {
            this.kind = kind;
            this.hp = hp;
        }
    }

    private Match(World world) {
        this.world = world;
        world.traceNodes();
        if (world.paused()) {
            world.apply(new SetPausedCommand(false));
        }
        LongStream.of(world.query().ids()).forEach(this::enrol);
        lastEvent = world.events().lastSeq();
        countTheLiving();
    }

    static Result play(World world, long mostTicks, HeapLimit limit) {
        Match match = new Match(world);
        while (match.isContested && world.tick() < mostTicks) {
            limit.tick(world);
            if (world.events().lastSeq() > match.lastEvent) {
                match.readEvents();
            }
        }
        return match.result();
    }

    static boolean hasHostiles(World world, Set<String> teams) {
        return teams.stream().anyMatch(team -> hasEnemy(world, team, teams));
    }

    private static boolean hasEnemy(World world, String team, Set<String> among) {
        return among.stream().anyMatch(other -> world.relation(team, other) == Relation.HOSTILE);
    }

    private void readEvents() {
        EventPage page = world.events().after(lastEvent, EventLog.CAPACITY);
        lastEvent = page.next();
        score.missedEvents |= page.missed();
        boolean numbersChanged = page.missed();
        for (Event event : page.events()) {
            switch (event.type()) {
                case SPAWNED -> enrol(event.agent());
                case DAMAGED, HEALED -> changeHealth(event);
                case DIED -> Optional.ofNullable(fighters.get(event.other())).ifPresent(killer -> killer.kind.kills++);
                case TASK_REQUESTED -> score.remoteTasks++;
                case AGENT_ERROR ->
                    score.errors.add(
                            String.valueOf(event.toJson().path("message").asString()));
                default -> {}
            }
            numbersChanged |= event.type() == EventType.SPAWNED
                    || event.type() == EventType.DIED
                    || event.type() == EventType.DESPAWNED;
        }
        if (numbersChanged) {
            countTheLiving();
        }
    }

    /** One that was spawned in this tick cannot have been hurt yet. */
    private void enrol(long id) {
        AgentView agent = world.query().brief(id);
        if (agent != null) {
            Score.Kind kind = score.kind(agent.archetype());
            kind.agents++;
            fighters.put(id, new Fighter(kind, agent.hp()));
        }
    }

    /** Counts the health that was really lost, so overkill and blows at the invulnerable are worth nothing. */
    private void changeHealth(Event event) {
        Fighter victim = fighters.get(event.agent());
        if (victim == null) {
            return;
        }
        double lost = Math.max(0, victim.hp - event.hp());
        victim.hp = event.hp();
        victim.kind.damageTaken += lost;
        Fighter attacker = fighters.get(event.other());
        if (attacker != null) {
            attacker.kind.damageDealt += lost;
        }
    }

    private void countTheLiving() {
        NavigableMap<String, Integer> now = world.query().livingByTeam();
        living.forEach((team, count) -> score.changeNumbers(team, world.tick(), -count));
        now.forEach((team, count) -> score.changeNumbers(team, world.tick(), count));
        living = now;
        isContested = hasHostiles(world, now.keySet());
    }

    private Result result() {
        for (long id : world.query().ids()) {
            Fighter fighter = fighters.get(id);
            if (fighter != null && fighter.hp > 0) {
                fighter.kind.survivors++;
            }
        }
        world.nodesRun()
                .forEach((archetype, nodes) -> score.kind(archetype).nodesRun.or(nodes));
        NavigableMap<String, Integer> survivors = new TreeMap<>();
        score.changes.keySet().forEach(team -> survivors.put(team, living.getOrDefault(team, 0)));
        List<String> winners = isContested
                ? List.of()
                : living.keySet().stream()
                        .filter(team -> hasEnemy(world, team, survivors.keySet()))
                        .toList();
        double seconds = (double) world.tick() / world.tickRate();
        return new Result(
                new Run(
                        world.seed(),
                        winners,
                        isContested,
                        world.tick(),
                        seconds,
                        survivors,
                        world.snapshot().checksum()),
                score);
    }
}
