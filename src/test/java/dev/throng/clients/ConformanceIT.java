package dev.throng.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.throng.engine.event.EventLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds every {@link Client} to one standard: whatever happens, its agents equal REST's and it has had each event and
 * each open task once. All watch one stepped world, so that the jar starts seldom. {@code -Dclients=godot,javascript} picks some.
 */
class ConformanceIT {
    private static final String CONNECT = """
            {"do": "connect", "url": "%s", "world": "%s", "token": "%s"}""";
    /** The battlefield has two camps, and nothing in the near one reaches this x. */
    private static final double BETWEEN_CAMPS = 100;

    private final Map<Client, Driver> drivers = new EnumMap<>(Client.class);
    private final Set<Long> farCamp = new HashSet<>();
    private final Set<String> eventTypes = new HashSet<>();
    private JarServer server;
    private boolean seesFarCamp = true;
    private long tick;
    private long lastEvent;
    private List<JsonNode> agents;
    private List<JsonNode> projectiles;
    private List<JsonNode> events;
    /** Those open at the late join: one for each client to answer, one to be cancelled and one to stay. */
    private List<JsonNode> tasks;

    @TempDir
    private Path folder;

    @AfterEach
    void stopPrograms() {
        drivers.values().forEach(Driver::close);
        if (server != null) {
            server.close();
        }
    }

    @TestFactory
    List<DynamicNode> everyClientAgreesWithRest() throws Exception {
        server = new JarServer(folder.resolve("server"));
        server.create("PUT", "/archetypes/dancer", "dancer.yaml");
        server.create("PUT", "/archetypes/hexer", "hexer.yaml");
        server.create("PUT", "/archetypes/asker", "asker.yaml");
        server.create("PUT", "/archetypes/crier", "crier.yaml");
        server.create("POST", "/worlds", "battle.yaml");
        advance(5);
        tasks = openTasks();
        assertThat(tasks).hasSize(Client.values().length + 2);
        events = tasks.stream().map(this::requested).toList();

        List<DynamicNode> script = new ArrayList<>();
        script.add(each("connects, after saying what is wrong with a bad token or world", this::connect));
        script.add(each("joins late, and gets the open tasks", this::agree));
        for (int ticks : new int[] {1, 7, 16, 23, 4, 19, 11, 29}) {
            script.add(after(ticks + " ticks of battle", () -> advance(ticks)));
        }
        script.add(each("sends commands", this::command));
        script.add(after("the commands", () -> advance(2)));
        script.add(after("a pause", this::pause));
        script.add(after("a narrower view", () -> look("{\"x\": 0, \"y\": 0, \"radius\": 60}", false)));
        script.add(after("a restart, and events while it was away", this::restart));
        script.add(after("more battle", () -> advance(13)));
        script.add(after("the whole view", () -> look("{}", true)));
        script.add(dynamicTest(
                "the battle had every kind of thing to agree on",
                () -> assertThat(eventTypes)
                        .contains("spawned", "damaged", "died", "despawned", "signal")
                        .contains("effect_started", "effect_ended", "projectile_fired", "projectile_ended")));
        script.add(dynamicTest("the server restarts, and loses answers and events", this::loseAnswersAndEvents));
        script.add(each("catches up on the tasks, and sends its answer again", this::catchUp));
        return script;
    }

    private void connect(Client client) throws Exception {
        Driver driver = new Driver(client.start(Files.createDirectory(folder.resolve(client.name()))));
        drivers.put(client, driver);
        assertThat(driver.attempt(CONNECT, server.root(), "battle", "wrong").toString())
                .contains("error", "token");
        assertThat(driver.attempt(CONNECT, server.root(), "nowhere", JarServer.GAME_TOKEN)
                        .toString())
                .contains("error", "nowhere");
        driver.ask(CONNECT, server.root(), "battle", JarServer.GAME_TOKEN);
    }

    private void command(Client client) throws Exception {
        JsonNode results = driver(client).ask("""
                {"do": "send", "commands": [{"op": "spawn", "archetype": "dancer", "count": 2, "team": "rød"},
                                            {"op": "damage", "agent": 9999, "amount": 1}]}""").get("results");
        assertThat(results.get(0).get("ids").size()).isEqualTo(2);
        assertThat(results.get(1).get("status").asInt()).isEqualTo(404);
        assertThat(driver(client).attempt("""
                {"do": "send", "commands": [{"op": "dance"}]}""").toString()).contains("error", "dance");
    }

    private void pause() {
        server.api().patch("/worlds/battle", "{\"paused\": true}").expect(200);
        advance(9);
        server.api().patch("/worlds/battle", "{\"paused\": false}").expect(200);
    }

    private void look(String view, boolean withFarCamp) throws Exception {
        for (Driver driver : drivers.values()) {
            driver.ask("{\"do\": \"view\", \"view\": %s}", view);
        }
        seesFarCamp = withFarCamp;
        advance(17);
    }

    /** The clients are frozen meanwhile, so that the events can only reach them through {@code after}. */
    private void restart() throws Exception {
        signalAll("STOP");
        server.stop();
        server.startAgain();
        advance(90);
        signalAll("CONT");
        assertThat(events).isNotEmpty();
    }

    /** One task is cancelled and one is opened, and then criers out of view push both events out of the log. */
    private void loseAnswersAndEvents() throws Exception {
        look("{\"x\": 0, \"y\": -50, \"radius\": 10}", false);
        for (Driver driver : drivers.values()) {
            driver.ask("{\"do\": \"report\", \"tick\": %d}", tick);
        }
        server.stop();
        for (Client client : drivers.keySet()) {
            JsonNode reply = driver(client).attempt("""
                    {"do": "send", "commands": [{"op": "complete_task", "request": %s, "status": "success"}]}""", requestOf(client));
            assertThat(reply.has("error")).isTrue();
        }
        signalAll("STOP");
        server.startAgain();
        JsonNode cancelled = tasks.get(Client.values().length);
        server.api().delete("/worlds/battle/agents/" + cancelled.get("agent")).expect(204);
        spawn("asker", 1);
        server.step("battle", 1);
        spawn("crier", 1000);
        tick = server.step("battle", EventLog.CAPACITY / 1000);
        lastEvent = server.get(
                        "/worlds/battle/agents/%s/events".formatted(tasks.get(0).get("agent")))
                .get("next")
                .asLong();
        List<JsonNode> open = openTasks();
        events = List.of(
                ((ObjectNode) requested(cancelled))
                        .put("type", "task_cancelled")
                        .retain("seq", "type", "agent", "request"),
                requested(open.get(open.size() - 1)));
        signalAll("CONT");
    }

    private void catchUp(Client client) throws Exception {
        JsonNode report = driver(client).ask("{\"do\": \"report\", \"tick\": %d}", tick);
        assertThat(report.get("missed").asBoolean()).as("missed").isTrue();
        // Another client may have answered its own task first, which then looks cancelled.
        List<Long> ofOthers = drivers.keySet().stream()
                .filter(other -> other != client)
                .map(this::requestOf)
                .toList();
        List<JsonNode> heard = report.get("events")
                .valueStream()
                .filter(event -> event.get("type").asString().startsWith("task_"))
                .filter(event -> !ofOthers.contains(event.get("request").asLong()))
                .toList();
        Likeness.assertAlike("events", heard, events, "request");

        // The server takes a socket's batches in order, so this one is answered after the resent answer.
        driver(client).ask("""
                {"do": "send", "commands": [{"op": "damage", "agent": 9999, "amount": 1}]}""");
        assertThat(openTasks()).map(task -> task.get("request").asLong()).doesNotContain(requestOf(client));
    }

    private void spawn(String archetype, int count) {
        String body = "{archetype: %s, count: %d, position: {x: 900, y: 900}, spread: 100}".formatted(archetype, count);
        server.api().yaml().post("/worlds/battle/agents", body).expect(201);
    }

    private List<JsonNode> openTasks() {
        return server.get("/worlds/battle/tasks").get("tasks").valueStream().toList();
    }

    private long requestOf(Client client) {
        return tasks.get(client.ordinal()).get("request").asLong();
    }

    private JsonNode requested(JsonNode task) {
        return ((ObjectNode) task.deepCopy()).put("seq", lastEvent).put("type", "task_requested");
    }

    private void signalAll(String signal) throws Exception {
        for (Driver driver : drivers.values()) {
            driver.program().signal(signal);
        }
    }

    /** Steps the world, and reads what the clients should then hold. */
    private void advance(int ticks) {
        tick = server.step("battle", ticks);
        JsonNode all = server.get("/worlds/battle/agents?limit=10000").get("agents");
        all.valueStream()
                .filter(agent -> agent.at("/position/x").asDouble() > BETWEEN_CAMPS)
                .forEach(agent -> farCamp.add(agent.get("id").asLong()));
        agents = all.valueStream().filter(agent -> inView(agent.get("id"))).toList();
        projectiles = sorted(server.get("/worlds/battle/projectiles").get("projectiles"), "projectile").stream()
                .<JsonNode>map(projectile -> ((ObjectNode) projectile).retain("projectile", "position"))
                .toList();

        JsonNode log = server.get("/worlds/battle/events?limit=10000&after=" + lastEvent);
        lastEvent = log.get("next").asLong();
        events = log.get("events")
                .valueStream()
                .filter(event -> inView(event.get("agent")) && inView(event.path("source")))
                .toList();
        events.forEach(event -> eventTypes.add(event.get("type").asString()));
    }

    private boolean inView(JsonNode id) {
        return seesFarCamp || !farCamp.contains(id.asLong(0));
    }

    private void agree(Client client) throws Exception {
        JsonNode report = driver(client).ask("{\"do\": \"report\", \"tick\": %d}", tick);
        List<JsonNode> held = sorted(report.get("agents"), "id");
        Likeness.assertAlike("agents", held, agents, "id");
        Likeness.assertAlike("projectiles", sorted(report.get("projectiles"), "projectile"), projectiles, "projectile");
        Likeness.assertAlike("events", report.get("events").valueStream().toList(), events, "seq");
        assertThat(report.get("missed").asBoolean()).as("missed").isFalse();
        client.checkDrawing(held, agents, driver(client).program().output());
    }

    private static List<JsonNode> sorted(JsonNode items, String key) {
        return items.valueStream()
                .sorted(Comparator.comparingLong(item -> item.get(key).asLong()))
                .toList();
    }

    private Driver driver(Client client) {
        Assumptions.assumeTrue(drivers.containsKey(client), client + " did not start");
        return drivers.get(client);
    }

    private DynamicNode after(String what, Executable happening) {
        return dynamicContainer(
                "after " + what, List.of(dynamicTest("the server", happening), each("agrees", this::agree)));
    }

    private static DynamicNode each(String what, ThrowingConsumer<Client> check) {
        String chosen = System.getProperty("clients", "").toUpperCase(Locale.ROOT);
        return dynamicContainer(
                what,
                Stream.of(Client.values())
                        .filter(client -> chosen.isEmpty() || chosen.contains(client.name()))
                        .map(client -> dynamicTest(client + " " + what, () -> check.accept(client))));
    }
}
