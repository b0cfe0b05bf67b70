package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.combat.DamageCommand;
import dev.throng.engine.combat.HealCommand;
import dev.throng.engine.combat.effect.ApplyEffectCommand;
import dev.throng.engine.combat.effect.StatusEffect;
import dev.throng.engine.combat.projectile.ShootCommand;
import dev.throng.engine.combat.projectile.Shot;
import dev.throng.engine.command.Command;
import dev.throng.engine.lifecycle.DespawnCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.lifecycle.UpdateCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.tick.SetPausedCommand;
import dev.throng.engine.world.World;
import dev.throng.server.feed.frame.Frame;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.feed.frame.View;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Whatever happens and however many ticks a client skips, both formats rebuild the engine's state. */
class FramePropertyTest {
    private static final List<String> KINDS = List.of("walker", "fighter", "dancer", "puppet");

    private static final String ROOF = """
            navmesh:
              vertices: [[-20, -20, 0], [0, -20, 9], [20, -20, 0], [20, 20, 0], [0, 20, 9], [-20, 20, 0]]
              polygons: [[0, 1, 4, 5], [1, 2, 3, 4]]
            """;

    /** One frame in both formats, and the agents that it should leave a client with. */
    private record Shown(List<Message> json, List<Message> protobuf, JsonNode truth) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 12, 13})
    void inJava(long seed) {
        Replica json = new Replica();
        Replica protobuf = new Replica();
        for (Shown frame : play(seed)) {
            frame.json().forEach(json::read);
            frame.protobuf().forEach(protobuf::read);
            json.assertMirrors(frame.truth(), Stage.TICK_RATE);
            protobuf.assertSameAs(json);
            json.events.clear();
            protobuf.events.clear();
        }
        assertThat(json.frames).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(longs = {6, 7, 8, 9, 12})
    void throughThrongJs(long seed, @TempDir Path folder) throws Exception {
        NodeJs.require();
        Message hello = Replies.hello("stage", "first", 0, Stage.TICK_RATE).numbered(1);
        List<String> lines = new ArrayList<>(List.of(text(hello)));
        AtomicLong texts = new AtomicLong(1);
        AtomicLong binaries = new AtomicLong(1);
        for (Shown frame : play(seed)) {
            lines.add(Replica.JSON.writeValueAsString(Map.of(
                    "texts",
                            frame.json().stream()
                                    .map(part -> text(part.numbered(texts.incrementAndGet())))
                                    .toList(),
                    "binaries",
                            frame.protobuf().stream()
                                    .map(part -> part.numbered(binaries.incrementAndGet())
                                            .payload())
                                    .toList(),
                    "truth", frame.truth())));
        }
        Path recording = Files.write(folder.resolve("recording"), lines);
        assertThat(NodeJs.run(Map.of(), "src/test/js/replay.js", recording.toString()))
                .contains((lines.size() - 1) + " frames agree");
    }

    /** Odd seeds are slow clients, and the seed also picks the kind of view. From 10, the world has floors. */
    private static List<Shown> play(long seed) {
        Random random = new Random(seed);
        Stage stage = new Stage(seed, seed < 10 ? "" : ROOF);
        KINDS.forEach(kind -> stage.spawn(kind, 8, 12, kind));
        View[] views = {View.EVERYTHING, new View(new Vec(3, 0), 8, null), new View(null, 9, 1L)};
        Stage.Spectator client = stage.new Spectator(views[(int) (seed % 3)]);
        List<Shown> shown = new ArrayList<>();
        List<Long> held = List.of();
        for (int tick = 0; tick < 300; tick++) {
            if (random.nextInt(3) == 0) {
                stage.world.apply(command(random, stage.world));
            }
            stage.tick(1);
            if (seed % 2 == 0 || random.nextInt(8) == 0) {
                Frame frame = client.nextFrame();
                held = inView(stage.world, client.view(), held);
                JsonNode truth = Replica.JSON.valueToTree(
                        held.stream().map(stage.world.query()::brief).toList());
                shown.add(new Shown(client.asJson(frame), client.asProtobuf(frame), truth));
            }
        }
        return shown;
    }

    /** Those within the radius, and those that the client held and are at most 0.5 beyond it. */
    private static List<Long> inView(World world, View view, List<Long> held) {
        if (view.center() == null) {
            return view.isEverything()
                    ? LongStream.of(world.query().ids()).boxed().toList()
                    : List.of();
        }
        return LongStream.concat(
                        LongStream.of(world.query().idsAround(view.center(), view.radius())),
                        LongStream.of(world.query().idsAround(view.center(), view.radius() + 0.5))
                                .filter(held::contains))
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    private static Command command(Random random, World world) {
        long[] ids = world.query().ids();
        long agent = ids[random.nextInt(ids.length)];
        Vec place = new Vec(random.nextGaussian() * 8, random.nextGaussian() * 8, random.nextDouble(9));
        String team = "team \"" + random.nextInt(3) + "\" ☃";
        return switch (random.nextInt(12)) {
            case 0 -> SpawnCommand.of(KINDS.get(random.nextInt(KINDS.size())), 2, place, 2, team);
            case 1 -> new DespawnCommand(agent);
            case 2 -> new DamageCommand(agent, random.nextDouble(60), random.nextBoolean() ? null : ids[0]);
            case 3 -> new HealCommand(agent, 10, null);
            case 4 ->
                new UpdateCommand(
                        agent, place, new Vec(place.y(), 0.1), random.nextDouble(3), null, null, null, null, Map.of());
            case 5 -> new UpdateCommand(agent, null, null, null, team, 50.0, 120.0, random.nextBoolean(), Map.of());
            case 6, 7 ->
                new ApplyEffectCommand(
                        ids[random.nextInt(4)],
                        new StatusEffect(
                                "e" + random.nextInt(2),
                                random.nextInt(4) == 0 ? null : random.nextDouble(3),
                                1,
                                0,
                                0.5,
                                1,
                                false,
                                3),
                        null);
            case 8, 9 ->
                new ShootCommand(
                        new Shot(place, new Vec(place.y(), 3), 20, 1, 0, 1, "arrow"),
                        random.nextBoolean() ? null : agent);
            default -> new SetPausedCommand(random.nextInt(6) == 0);
        };
    }

    private static String text(Message message) {
        return new String(message.payload(), StandardCharsets.UTF_8);
    }
}
