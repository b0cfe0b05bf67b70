package dev.throng.server.api;

import static dev.throng.server.loop.LiveWorld.await;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Type;
import dev.throng.engine.document.Types;
import dev.throng.engine.navigation.ReplaceLevelCommand;
import dev.throng.engine.space.Geometry;
import dev.throng.engine.space.Vec;
import dev.throng.engine.spec.LevelReader;
import dev.throng.engine.view.LevelQueries;
import dev.throng.engine.view.Way;
import dev.throng.server.command.CommandResult;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.Receipt;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.web.IdempotencyKey;
import dev.throng.server.web.Problem;
import dev.throng.server.web.Query;
import dev.throng.server.web.RequestBody;
import dev.throng.server.worlds.PathService;
import dev.throng.server.worlds.Worlds;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1/worlds/{world}", produces = MediaType.APPLICATION_JSON_VALUE)
class LevelController {
    private static final Property<Boolean> SOURCE =
            Property.of("source", Types.BOOL, "false", "Give the level as `PUT` takes it.");
    private static final Property<Vec> FROM = Property.required("from", Geometry.PLACE, "Where it starts.");
    private static final Property<Vec> TO = Property.required("to", Geometry.PLACE, "Where it is meant to end.");
    private static final Property<Double> RADIUS = Property.of(
                    "radius", Types.number(0, Environment.EDGE), "0.5", "That of the body that would walk it.")
            .in("world units");

    private static final Property<Double> EYE_HEIGHT = Property.of(
                    "eye_height",
                    Types.number(0, 1000),
                    "1.5",
                    "On a `navmesh`, how far above both places the ray runs.")
            .in("world units");

    static final Shape LEVEL_QUERY = Shape.of(SOURCE);
    static final Type<Fields> PATH = Shape.of(FROM, TO, RADIUS).asFields("path");
    static final Type<Fields> RAY = Shape.of(FROM, TO, EYE_HEIGHT).asFields("ray");

    private final Worlds worlds;
    private final PathService paths;

    record LevelRevision(long revision, long tick) {}

    record RayResult(boolean clear, @Nullable Vec point) {}

    private record Replaced(Receipt receipt, long revision) {}

    LevelController(Worlds worlds, PathService paths) {
        this.worlds = worlds;
        this.paths = paths;
    }

    @GetMapping("/level")
    LevelView getLevel(@PathVariable String world, Query query, Reservation memory) {
        LiveWorld live = worlds.get(world);
        boolean asSource = query.read(LEVEL_QUERY).get(SOURCE);
        return await(live.read(state -> {
            LevelQueries level = state.level();
            memory.require(LevelView.bytesFor(level.source()));
            return LevelView.of(level, asSource);
        }));
    }

    @PutMapping("/level")
    LevelRevision replaceLevel(@PathVariable String world, RequestBody body, IdempotencyKey key) {
        LiveWorld live = worlds.get(world);
        Replaced replaced = await(live.submit(
                List.of(new ReplaceLevelCommand(body.read(LevelReader.TYPE))),
                key.value(),
                (state, receipt) -> new Replaced(receipt, state.level().revision())));
        if (replaced.receipt().outcomes().get(0) instanceof Outcome.Refused refused) {
            throw new Problem(CommandResult.statusOf(refused), refused.message());
        }
        return new LevelRevision(replaced.revision(), replaced.receipt().tick());
    }

    @PostMapping("/path")
    Way findPath(@PathVariable String world, RequestBody body) {
        LiveWorld live = worlds.get(world);
        Fields path = body.read(PATH);
        return paths.find(live, path.get(FROM), path.get(TO), path.get(RADIUS));
    }

    @PostMapping("/raycast")
    RayResult raycast(@PathVariable String world, RequestBody body) {
        LiveWorld live = worlds.get(world);
        Fields ray = body.read(RAY);
        return await(live.read(state -> {
            Vec hit = state.level().raycast(ray.get(FROM), ray.get(TO), ray.get(EYE_HEIGHT));
            return new RayResult(hit == null, hit);
        }));
    }
}
