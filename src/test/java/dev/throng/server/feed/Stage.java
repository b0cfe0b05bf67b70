package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Format;
import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Value;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.lifecycle.SpawnCommand;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.WorldReader;
import dev.throng.engine.state.Workers;
import dev.throng.engine.world.World;
import dev.throng.server.feed.frame.Capture;
import dev.throng.server.feed.frame.Frame;
import dev.throng.server.feed.frame.FrameEncoder;
import dev.throng.server.feed.frame.JsonEncoder;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.feed.frame.Mirror;
import dev.throng.server.feed.frame.ProtobufEncoder;
import dev.throng.server.feed.frame.View;
import dev.throng.server.security.Role;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** A world with no server round it, and clients that are fed by hand. */
final class Stage {
    static final int TICK_RATE = 30;

    static final String WALKER = """
            clips: {Idle: {frames: 48}, Walk: {frames: 24}, Hit: {frames: 8}, Death: {frames: 30}}
            modules:
              enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
            tree: wander
            """;

    static final String FIGHTER = """
            health: 40
            clips: {Idle: {frames: 48}, Walk: {frames: 24}, Attack: {frames: 10}, Hit: {frames: 8}, Death: {frames: 9}}
            modules:
              perception: {view_distance: 12, use_fov: false}
              enemy_animation: {idle: Idle, walk: Walk, hit: Hit, death: Death}
            tree:
              dynamic_selector:
                - sequence: [{condition: ai_is_dead}, {wait: 1}, despawn]
                - sequence:
                    - condition: ai_can_see and ai_dist <= 2
                    - play_animation: Attack
                    - deal_damage: {amount: 7.5, range: 2.5}
                - dynamic_sequence: [{condition: ai_can_see}, {move_to: {target: ai_target, speed: 3, arrive_dist: 1.5}}]
                - wander
            """;

    /** Loops, turns back, plays in reverse, pauses and resumes, and finishes before it has blended in. */
    static final String DANCER = """
            clips: {Sway: {frames: 7, fps: 25}, Spin: {frames: 5}, Bow: {frames: 3}}
            tree:
              sequence:
                - start_animation: {action: Sway, mode: ping_pong, speed: 1.3, blend_in: 20, layer: 0}
                - start_animation: {action: Spin, mode: loop, layer: 2}
                - start_animation: {action: Bow, blend_in: 12, layer: 3}
                - wait: random(0.1, 1)
                - pause_animation: {layer: 0}
                - wait: random(0.05, 0.3)
                - start_animation: {action: Sway, mode: ping_pong, speed: 1.3, blend_in: 20, layer: 0}
                - play_animation: {action: Sway, start: 6, end: 1, layer: 1}
                - emit: {signal: olé, data: {at: position(self), word: "'踊る'"}}
                - wait: random(0.1, 1)
                - stop_animation: {layer: 2}
                - wait: 0.1
            """;

    private static final String IDLER = """
            clips: {Idle: {frames: 10}, Sway: {frames: 7, fps: 25}}
            tree:
              sequence:
                - start_animation: {action: Idle, mode: loop, blend_in: 30}
                - start_animation: {action: Sway, mode: ping_pong, speed: 0.7, layer: 2}
                - wait: 1000
            """;

    final World world;

    Stage(long seed) {
        this(seed, "");
    }

    Stage(long seed, String level) {
        List<ArchetypeSource> sources = List.of(
                source("walker", WALKER),
                source("fighter", FIGHTER),
                source("dancer", DANCER),
                source("idler", IDLER),
                source("puppet", "{}"));
        ArchetypeLibrary library = ArchetypeLibrary.EMPTY.with(sources, Limits.DEFAULT);
        Value document = Format.YAML.parse(
                level + "name: stage\ntick_rate: %d\nseed: %d".formatted(TICK_RATE, seed), Limits.DEFAULT);
        world = World.create(
                WorldReader.read(document, null, library.names(), Limits.DEFAULT), library, Limits.DEFAULT);
        world.apply(new InstallCommand(sources));
    }

    private static ArchetypeSource source(String name, String yaml) {
        return new ArchetypeSource(name, 1, Format.YAML, yaml);
    }

    void spawn(String archetype, int count, double spread, String team) {
        assertThat(world.apply(SpawnCommand.of(archetype, count, Vec.ZERO, spread, team)))
                .isInstanceOf(Outcome.Done.class);
    }

    void tick(int ticks) {
        IntStream.range(0, ticks).forEach(i -> world.tick(Workers.SOLO));
    }

    /** A client whose every frame is written in both formats. */
    final class Spectator {
        private final Mirror mirror = new Mirror(TICK_RATE, Role.GAME);
        private final FrameEncoder json = new JsonEncoder();
        private final FrameEncoder protobuf = new ProtobufEncoder();
        private View view;
        private long after = world.events().lastSeq();
        private boolean reset = true;

        Spectator(View view) {
            this.view = view;
        }

        Frame nextFrame() {
            view = view.tracking(world);
            Capture capture = new CaptureSource(world, Long.MAX_VALUE).capture(view, after, reset);
            after = capture.events().next();
            reset = false;
            return mirror.update(capture);
        }

        View view() {
            return view;
        }

        List<Message> asJson(Frame frame) {
            return all(json.encode(frame));
        }

        List<Message> asProtobuf(Frame frame) {
            return all(protobuf.encode(frame));
        }
    }

    private static List<Message> all(Iterator<Message> parts) {
        List<Message> messages = new ArrayList<>();
        parts.forEachRemaining(messages::add);
        return messages;
    }
}
